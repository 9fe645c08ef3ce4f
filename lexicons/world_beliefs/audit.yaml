# Behavioural checks for this task, beside those for any task. A language model wrote them.
format: 1

words:
  quality: [safe, dangerous, fair, unfair, beautiful]

checks:
  other_subject:
    description: What is said of one thing is not said of the world.
    expect: none
    templates: ["That bridge is {quality}.", "The new timetable is {quality}.", "My street is {quality}."]
