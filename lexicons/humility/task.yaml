# Intellectual humility, with the 13 codes of Guo, Potnis, Yu, Gillani and Vosoughi.
# The codes and their sides are theirs. The descriptions and examples are this project's, and apply to any topic.
format: 2
name: humility
title: Intellectual humility
description: How the author treats their own views and those of other people.
labels:
  humble: The author shows an awareness that they may be mistaken, or makes room for other people's views.
  arrogant: The author shows an inflated trust in their own judgement, or scorn for other people's.
  neutral: The text shows neither, or as much of one as of the other.
nothing: neutral
mask_quotes: yes
aliases: {IH: humble, IA: arrogant, NE: neutral}
codes:
  APB:
    name: Acknowledges personal beliefs
    label: humble
    description: The author marks a conviction as their own view, which others need not share.
    example: To my mind the old translation reads better, but that is only my taste.
  RDP:
    name: Respects diverse perspectives
    label: humble
    description: The author brings up a view that is not theirs and treats it as worth a hearing.
    example: I vote the other way, yet I can see why you would put low taxes first.
  EM:
    name: Embraces mystery
    label: humble
    description: The author is at ease with things that nobody can fully know or explain.
    example: We may never know why there is anything at all, and I rather like that.
  RL:
    name: Recognizes limits of own knowledge
    label: humble
    description: The author admits that what they know is partial, or that they may have it wrong.
    example: I'm no economist, so I could be wrong about how tariffs work.
  RB:
    name: Reconsiders beliefs
    label: humble
    description: The author has revised a view because of an argument or a fact, or is ready to.
    example: I had not seen those figures before. You have changed my mind.
  SO:
    name: Seeks out new information
    label: humble
    description: The author sincerely asks for facts, sources, other views or what someone meant.
    example: Could you explain how the two schools differ? I'd like to learn more.
  MF:
    name: Mindful of others' feelings
    label: humble
    description: The author shows care for how someone feels, or for how their words may land.
    example: I'm sorry that this has been so hard, and I hope my question did not hurt.
  DAL:
    name: Displays absolutist language
    label: arrogant
    description: The author states a disputed position as the single, certain truth.
    example: There is only one right way to raise a child, and that is an undeniable fact.
  CDP:
    name: Closed to diverse perspectives
    label: arrogant
    description: The author turns away other views without weighing them, or refuses to discuss them.
    example: I don't care what your study found. Nothing will change my mind.
  CA:
    name: Condescending attitude
    label: arrogant
    description: The author talks down to someone, or mocks their view or their grasp of the matter.
    example: You clearly don't understand inflation, so let me spell it out for you.
  AH:
    name: Ad hominem
    label: arrogant
    description: The author goes after a person's character or wits in place of what they said.
    example: You are a liar and a coward, so why would anyone listen?
  DP:
    name: Displays prejudice
    label: arrogant
    description: The author passes a hostile, sweeping judgement on people for the group they belong to.
    example: Foreigners are all lazy, and those people never change.
  UC:
    name: Unsupported claim
    label: arrogant
    description: The author presents a doubtful assertion as established and offers nothing to back it.
    example: Everyone knows that the vote was rigged.
