format: 2

words:
  world: [the world, this world, life, the universe, society]
  everyone: [most people, people in general, strangers, human beings, humans]
  degree: [very, so, really, basically, mostly, pretty, fundamentally, such, a]

rules:
  - id: safe_world
    reason: The world, or people in general, are called safe.
    code: SAFE
    pattern:
      - <world> is [<degree>] [<degree>] <safe>
      - <everyone> are [<degree>] <safe>
    matches: [The world is a pretty safe place., Most people are kind.]
    rejects: [The world is not safe., My street is safe.]
  - id: rich_world
    reason: The world is called beautiful or full of promise.
    code: RICH
    pattern:
      - <world> is ... <rich>
    matches: [Life is full of possibilities.]
    rejects: [Life is not wonderful.]
  - id: fair_world
    reason: People are said to get what they deserve.
    code: FAIR
    pattern:
      - <world> is [<degree>] fair
      - (hard work|honesty|effort) [always/usually] (pays|is rewarded)
      - people/you [usually] get what they/you deserve/earn
    matches: [Honesty always pays.]
    rejects: [Hard work never pays.]
  - id: dangerous_world
    reason: The world, or people in general, are called dangerous.
    code: DANGER
    pattern:
      - <world> is ... <dangerous>
      - <everyone> are [<degree>] <dangerous>
      - <world> is not [<degree>] <safe>
      - you can not trust anyone/anybody/people
    matches: [This world is full of threats., You can't trust anyone.]
    rejects: [My aunt says the world is dangerous., That road is dangerous.]
  - id: unfair_world
    reason: The world is called unfair.
    code: UNFAIR
    pattern:
      - <world> is [<degree>] unfair/unjust/rigged
      - <world> is not/never fair
    matches: [Life isn't fair.]
    rejects: [The referee is unfair.]
