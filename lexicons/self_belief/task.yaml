# Self beliefs, with the labels of Mangalik and colleagues. The descriptions are this project's.
format: 2
name: self_belief
title: Self beliefs
description: Whether the author judges their own usual abilities, character or worth.
labels:
  explicit: The author states a judgement of themself outright.
  implicit: The author does not state a judgement of themself, but a reader can infer one.
  none: The text holds no judgement of its author.
nothing: none
mask_quotes: yes
aliases: {0: none, 1: explicit, 2: implicit, neither: none}
