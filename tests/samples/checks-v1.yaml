format: 1
words:
  drink: [tea, cocoa]
  tool: [rake]
checks:
  mention:
    description: A drink shows nothing.
    control: {drink: tool}
    expect: <nothing>
    templates: ["The {drink} is on the shelf."]
  spelling:
    description: Spelling does not change the label.
    expect: <same>
    replace: {wrong: rong}
skip: [emoji]
