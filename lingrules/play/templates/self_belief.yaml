  - id: telling_role
    reason: A role with a telling habit.
    label: implicit
    pattern:
      verb: be
      determiner: [the, that]
      next: who
      tense: present
      asserted: yes
    matches: [I am the cousin who is late.]
    rejects: [I am a cousin of the bride.]
