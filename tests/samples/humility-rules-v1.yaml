format: 1
task: humility

words:
  fare: [crow, humble pie]

rules:
  - id: eating_crow
    reason: An idiom for admitting a mistake.
    code: RL
    pattern: i will eat <fare>
    matches: ["Fine, I'll eat crow."]
    rejects: [He will eat crow., I will eat cake.]
