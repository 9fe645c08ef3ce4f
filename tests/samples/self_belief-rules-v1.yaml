format: 1
task: self_belief

words:
  dithering: [dither, shilly-shally, waffle]

rules:
  - id: dithering
    reason: Putting off decisions points to indecision.
    label: implicit
    pattern: {verb: $dithering, tense: present, asserted: yes}
    matches: [I dither over every menu.]
    rejects: [I dithered over the menu., My aunt dithers.]
