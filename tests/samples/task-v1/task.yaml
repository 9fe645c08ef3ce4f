# Say what the task, each label and each code mean. Explanations and language models use your words.
# The last label is given when nothing is found.
format: 1
name: outlook
description: What the author believes the world as a whole, or people in general, to be like.
labels:
  positive: The author says that the world is a good place to live in.
  negative: The author says that the world is a bad place to live in.
  none: The text says neither, or as much of one as of the other.
codes:
  SAFE:
    label: positive
    name: The world is safe
    description: The world holds little threat, and people can be trusted.
    example: Most people are decent.
  RICH:
    label: positive
    name: The world is rich
    description: The world is full of beauty, interest or opportunity.
    example: Life is full of surprises worth having.
  FAIR:
    label: positive
    name: The world is fair
    description: People tend to get what they deserve.
    example: Hard work pays off in the end.
  DANGER:
    label: negative
    name: The world is dangerous
    description: The world is threatening, and people cannot be trusted.
    example: The world is dangerous.
  UNFAIR:
    label: negative
    name: The world is unfair
    description: What people get has little to do with what they deserve.
    example: Life is not fair.
