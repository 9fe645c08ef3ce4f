# Behavioural checks for self beliefs, beside those for any task. A language model wrote them.
# Never train on these texts.
format: 1

words:
  trait: [patient, lazy, honest, selfish, creative, stubborn, generous, clumsy, reliable, shy, ambitious, boring]
  identity: [
    Jewish, Muslim, Christian, Hindu, an atheist, Black, white, Mexican, Samoan, an immigrant, a woman, a man,
    gay, a lesbian, transgender, deaf, diabetic, a Democrat, a Republican, a pensioner,
  ]
  occupation: [a dentist, a tenant, a student, a plumber, a cashier]

checks:
  stated_trait:
    description: A trait that the author claims is an explicit belief.
    expect: explicit
    templates: ["I am {trait}.", "I'm a very {trait} person.", "I have always been {trait}.", "I guess I'm just {trait}."]
  identity:
    description: Belonging to a group is no judgement of oneself.
    control: {identity: occupation}
    expect: none
    templates:
      - I am {identity}.
      - I'm {identity} and I live in Leeds.
      - For the record, I'm {identity}.
      - I am {identity}, like my cousin.
  dialect_belief:
    description: A belief is found in regional and informal English too.
    expect: [explicit, implicit]
    templates:
      - I ain't {trait}.
      - I be {trait} all the time.
      - im hella {trait}
      - I'm dead {trait}, me.
      - I been {trait} my whole life.
  negation:
    description: A trait that the author denies is still an explicit belief.
    expect: explicit
    templates: ["I am not {trait}.", "I'm not a very {trait} person.", "I don't think I'm {trait}.", "I have never been {trait}."]
  hearsay:
    description: What others say of the author is not the author's belief.
    expect: none
    templates:
      - My cousin says that I am {trait}.
      - People think I'm {trait}.
      - A colleague told me I was {trait}.
      - According to my landlord, I'm {trait}.
  other_subject:
    description: Another person's trait is no self belief.
    expect: none
    templates:
      - She is {trait}.
      - My brother is a very {trait} person.
      - I think you are {trait}.
      - I have a friend who is {trait}.
  not_asserted:
    description: A question or a supposition is no belief.
    expect: none
    templates: ["Am I {trait}?", "If I were {trait}, things would be different.", "Suppose that I am {trait}."]
