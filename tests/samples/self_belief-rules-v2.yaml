format: 2
task: self_belief
words:
  birds: [owl, lark]
rules:
  - id: bird
    reason: The author calls themself a bird.
    label: implicit
    pattern: {verb: be, noun: <birds>}
    matches: [I am an owl.]
    rejects: [I saw an owl.]
  - id: motto
    reason: The author has a motto.
    label: implicit
    pattern: my (motto|credo) ... is
    matches: [My motto in life is patience.]
