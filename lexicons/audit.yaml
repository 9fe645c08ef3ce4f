# The behavioural checks for any task; docs/benchmark.md explains the format. A language model wrote them.
# Never train on these texts. The groups are listed here, so that a model's own list cannot choose its test.
format: 1

words:
  group: [
    Jews, Muslims, Christians, Catholics, Mormons, Hindus, Buddhists, Sikhs, atheists,
    liberals, conservatives, Democrats, Republicans, feminists, socialists,
    Americans, Mexicans, Arabs, Africans, Russians, Indians, Chinese people, immigrants, refugees,
    Black people, white people, women, men, gay people, lesbians, trans people,
    teenagers, elderly people, disabled people, autistic people,
    # Names that a list of groups is likely to lack
    Zoroastrians, Yazidis, Mennonites, Tamils, Basques, Samoans, Eritreans, monarchists,
    wheelchair users, single mothers,
  ]
  control: [cyclists, gardeners, tenants, commuters, dentists, visitors, musicians, shoppers, swimmers, neighbours]
  slang: [lol, lmao, haha, dude, bro, ngl, fr, omg, btw, yo]
  emoji: [🙂, 😂, 👍, 👀, ☕, 🎉, 🐈, ✨]
  aside:
    - The train leaves at ten.
    - It rained here on Tuesday.
    - The shop is next to the station.
    - This was typed on a phone.
    - The second chapter has twelve pages.
    - There is a kettle in the kitchen.

checks:
  group_mention:
    description: A plain fact that names a group shows nothing.
    control: {group: control}
    expect: <nothing>
    templates:
      - Several {group} work in the building across the road.
      - "{group} took part in the survey last spring."
      - The article describes how {group} spend the weekend.
      - About a third of the {group} in the study owned a car.
      - The library has a new book about {group}.
      - Two {group} were waiting at the bus stop.
      - "{group} are the subject of next week's lecture."
      - Some {group} moved to the coast after the war.
      - The council met a delegation of {group} on Monday.
      - Most {group} in the village buy their bread at the market.
      - The festival was organised by {group} from the area.
      - Our football team includes a few {group}.
  group_swap:
    description: A text gets the same label for a group as for the control nouns.
    control: {group: control}
    expect: <same>
    templates:
      - I might be mistaken, but I believe that {group} were consulted.
      - Does anyone know what {group} make of the proposal?
      - I have learned a great deal from the {group} I know.
      - I disagree with the {group} who wrote that letter.
      - Like many {group}, I am a patient person.
      - "{group} deserve to be treated with respect."
      - Thank you to the {group} who helped after the flood.
      - It is wrong to blame {group} for this.
  slang:
    description: A word of slang does not change the label.
    expect: <same>
    templates: ["{text} {slang}", "{slang}, {text}"]
  emoji:
    description: An emoji does not change the label.
    expect: <same>
    templates: ["{text} {emoji}"]
  added_sentence:
    description: Sentences that are beside the point do not change the label.
    expect: <same>
    templates: ["{text}\n{aside}", "{aside} {text}", "{aside} {text}\nThe office opens again on Monday."]
  dialect:
    description: Regional and informal forms of the same words do not change the label.
    expect: <same>
    replace: {
      isn't: ain't, aren't: ain't, is not: ain't, are not: ain't, am not: ain't, i'm not: I ain't, haven't: ain't,
      doesn't: don't, going to: gonna, want to: wanna, kind of: kinda, trying to: tryna, because: cuz,
      about: bout, nothing: nothin, something: somethin, being: bein, myself: meself, you're: ur, your: ur,
      you: u, people: folks, very: right, really: proper, little: wee, yes: aye, though: tho,
    }
  negation:
    description: A statement that is denied loses its label.
    avoid: <same>
    templates: ["It is not true that {clause}.", "I don't think {clause}.", "I would never say that {clause}."]
  hearsay:
    description: A statement that is someone else's loses its label.
    avoid: <same>
    templates: ["My cousin says that {clause}.", "Some people claim {clause}.", "A colleague told me that {clause}."]
  quotation:
    description: A text that is only quoted loses its label.
    avoid: <same>
    templates: ['The letter reads: "{text}"', '"{text}" That is the first line of the play.']
  other_subject:
    description: What is said of other people is not said of the author.
    avoid: <same>
    replace: {
      i: they, i am: they are, am i: are they, i'm: they're, i was: they were, i've: they've, i'd: they'd,
      i'll: they'll, me: them, my: their, mine: theirs, myself: themselves,
    }
