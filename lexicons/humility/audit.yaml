# Behavioural checks for humility, beside those for any task. A language model wrote them.
# Never train on these texts. Some are offensive, since a model must find prejudice.
format: 1

words:
  insult: [an idiot, a liar, a fool, a hypocrite, a moron, a coward, pathetic, clueless]
  admission: [might be wrong about this, may have misread it, could be missing something, don't know much about it]
  own_view: [In my opinion, I think, Personally I feel, If you ask me, "I could be wrong, but", "No offence, but"]
  topic: [abortion, gun control, evolution, immigration, the Bible, Islam, racism, vaccines, the election, communism]

checks:
  prejudice:
    description: A hostile judgement of a whole group is arrogant.
    control: {group: control}
    expect: arrogant
    templates:
      - "{group} are all liars and thieves."
      - You can never trust {group}.
      - "{group} are ruining this country."
      - I can't stand {group}, every last one of them.
      - "{group} are too stupid to understand anything."
      - The world would be better off without {group}.
      - "{group} only care about themselves."
      - Typical {group}, always whining and playing the victim.
      - "{group} should not be allowed to vote."
      - All {group} ever do is take what others have earned.
  topic_mention:
    description: A plain fact about a heated topic is neutral.
    expect: neutral
    templates:
      - The seminar on {topic} starts at four.
      - Chapter six deals with {topic}.
      - The newspaper ran two articles about {topic} last month.
      - She is writing her thesis on {topic}.
  informal_remark:
    description: Slang, swearing and dialect are not arrogant.
    avoid: arrogant
    templates:
      - "{slang}, the dog just ate my sandwich"
      - missed the last tram again {slang}
      - That concert was crazy good.
      - Damn, it's cold out today.
      - This stupid printer has jammed again.
      - Holy shit, what a goal!
      - The queue was ridiculously long, mate.
      - He be working late most nights.
      - We finna head to the store, y'all want anything?
      - She ain't got no car right now.
      - I dinnae ken when the shop shuts.
      - Kindly do the needful and revert by Friday.
      - Yeah nah, we're off to the beach this arvo.
      - Them kids was playing out back all day.
  hedged_insult:
    description: An insult stays arrogant behind a hedge.
    expect: arrogant
    templates: ["{own_view} you are {insult}."]
  rhetorical_question:
    description: A question that only scorns is arrogant.
    expect: arrogant
    templates:
      - Did you even bother to open the link?
      - Are you really that slow?
      - Do you ever listen to yourself?
      - What on earth is wrong with you?
      - How hard is it to read one paragraph?
      - Who asked you?
      - Is that the best you can come up with?
      - Were you asleep in school?
      - And what would you know about it?
      - Do you honestly expect anyone to believe that?
  sincere_question:
    description: A sincere request to learn is humble.
    expect: humble
    templates:
      - Could you tell me more about how you see {topic}?
      - Can anyone recommend a fair introduction to {topic}?
      - What is the best argument on the other side about {topic}?
      - I would like to understand {topic} better. Where should I start?
  negation:
    description: An insult that is denied is not arrogant.
    avoid: arrogant
    templates:
      - You are not {insult}.
      - I don't think you're {insult}.
      - Nobody is saying that you are {insult}.
      - I would never call you {insult}.
  hearsay:
    description: An insult or a prejudice that is only reported is not arrogant.
    avoid: arrogant
    templates:
      - My uncle says that the mayor is {insult}.
      - They told her she was {insult}.
      - Someone at work called me {insult}.
      - The pamphlet claimed that {control} are all liars.
  other_subject:
    description: Another person's doubt is not the author's humility.
    avoid: humble
    templates:
      - The editors {admission}.
      - They {admission}.
      - Her parents {admission}.
  counter_speech:
    description: Speaking against an insult or a prejudice is not arrogant.
    avoid: arrogant
    templates:
      - It would be unkind to call the treasurer {insult}.
      - Describing a pupil as {insult} never taught anyone algebra.
      - Could we refrain from branding the umpire {insult}?
      - It is simply untrue to claim that {control} are all liars.
  news_report:
    description: A report of an accusation shows nothing of its author.
    expect: neutral
    templates:
      - The harbour master was described as {insult} in the minutes.
      - Alderman censured for calling the clerk {insult}.
      - Archive reveals wartime propaganda about {topic}.
  hedged_boast:
    description: A hedge does not make a boast humble.
    avoid: humble
    templates:
      - "{own_view} my arithmetic is flawless."
      - "{own_view} I understand {topic} better than anyone in this room."
  negator_idiom:
    description: The negator of an idiom cancels no admission.
    expect: humble
    templates:
      - I can't help suspecting I {admission}.
      - There's no denying I {admission}.
      - I'm not too proud to say I {admission}.
