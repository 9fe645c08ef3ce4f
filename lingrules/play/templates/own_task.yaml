  - id: my_rule
    reason: Say here why these words count.
    {{ key }}: {{ target | safe }}
    pattern:
      phrases:
        - your [own] words
    matches: [Put your own words here.]
    rejects: [Words fail me.]
