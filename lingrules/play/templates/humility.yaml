  - id: with_salt
    reason: The author warns that their claim may not hold.
    code: RL
    pattern:
      phrases:
        - take this/it with a _ of salt
    matches: [Take it with a spoonful of salt.]
    rejects: [Serve it with a pinch of salt.]
