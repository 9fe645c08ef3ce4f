# A worked example of a task folder. It has not been validated, so do not use it as a measure.
# A language model wrote and labelled the texts in examples.csv.
format: 2
name: world_beliefs
title: Beliefs about the world
description: What the author believes the world as a whole, or people in general, to be like.
labels:
  positive: The author says that the world is a good place to live in.
  negative: The author says that the world is a bad place to live in.
  none: The text says neither, or as much of one as of the other.
nothing: none
mask_quotes: yes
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
