# The rules of the `rules` model. Each is tested on each clause about the author, and the last one
# that matches decides. docs/self-belief-rules.md explains the keys. The examples are the tests.
format: 1
task: self_belief

words:
  # These lists tell the engine how to read a clause.
  linking_verbs: [be, feel, get, become, seem, remain, stay, look, sound, appear, act, grow]
  having_verbs: [have, lack, possess, exude, radiate, ooze]
  judging_verbs: [consider, see, think, describe, call, find, regard, view, believe, deem, rate, label, classify,
    define, perceive, fancy, count, characterize]
  hedges: [think, guess, believe, suppose, reckon, feel, say, suspect, figure, assume, consider, imagine, seem,
    find, sure, convinced, certain]
  reporting_verbs: [say, tell, think, claim, believe, insist, assume, accuse, call, suggest, argue, feel, reckon,
    mention, joke, complain, comment, decide, ask, yell, scream, shout, write, imply, suspect, suppose, figure,
    remind, convince, convinced, assure, reassure, swear, act, treat, expect, note, remark, state, reply, explain, agree]
  supposing_verbs: [pretend, dream]
  negators: [not, never, "no", hardly, barely, scarcely, neither, no longer, by no means, far from, anything but,
    nowhere near, zero, in no way]
  degree: [very, really, so, too, quite, pretty, super, rather, fairly, somewhat, just, also, still, such, more, most,
    less, least, way, much, a bit, a little, a tad, a lot, a bit of, a little bit, a little bit of, a lot of, lots of,
    kind of, sort of, kinda, sorta, somewhat of, something of, more of, much of, one of, fucking, freaking, damn,
    hella, at all, all that, both, even, not only, not just, of course, in fact, at least, plenty of, piece of]
  frequency: [always, never, usually, often, constantly, frequently, regularly, rarely, seldom, sometimes, generally,
    typically, normally, habitually, routinely, repeatedly, consistently, continually, perpetually, occasionally,
    easily, daily, forever, every day, everyday, every night, every morning, every week, every time, every single,
    each day, all day, all the time, most of the time, most days, at times, half the time, all my life,
    my whole life, my entire life, most of my, in general, over and over, hardly ever]
  moments: [now, right now, today, tonight, currently, at the moment, at this point, this morning, this week,
    yesterday, tomorrow, atm, rn]
  settings: [public, crowd, stranger, people, situation, group, party, pressure, stress, conversation, setting, online,
    offline, others, girl, woman, night, morning, work, school, class, relationship]
  people: [person, people, guy, girl, man, woman, dude, gal, lady, individual, human, human being, being, kid, boy,
    chick, bloke, fellow, soul, creature, someone, somebody, one, type, sort, male, female]
  difficulties: [trouble, difficulty, difficulties, problem, problems, issue, issues, hard time, tough time,
    difficult time, tendency, habit, habits, fear]

  # These are only named by rules.
  states: [happy, unhappy, sad, depressed, lonely, miserable, anxious, content, numb, empty, hopeless, helpless,
    suicidal, broken, lost, alone, dead inside, fulfilled, unfulfilled, worthless, useless, invisible, unloved, lucky,
    blessed, desperate, isolated, trapped, burnt out, burned out, happier, happiest]
  feelings: [afraid, scared, terrified, frightened, petrified, nervous, worried, angry, mad, furious, upset, annoyed,
    irritated, frustrated, excited, bored, tired, exhausted, drained, stressed, stressed out, overwhelmed, embarrassed,
    ashamed, guilty, uncomfortable, comfortable, uneasy, confused, distracted, discouraged, flustered, tense, restless,
    intimidated, disappointed, disgusted, hurt, offended, attached, stuck, proud, pissed, pissed off, down, panicky,
    agitated, sidetracked, carried away, tongue-tied, bothered, obsessed, addicted, drawn, late, better, worse]
  self_attitudes: [hate, love, like, dislike, loathe, despise, detest, respect, trust, accept, value, doubt, blame,
    disgust, admire, resent, stand, understand, pride, forgive, disappoint]
  self_parts: [self, body, voice, face, looks, appearance, personality, mind, brain, hair, nose, smile, eyes, skin,
    legs, weight, figure, laugh, character, life, writing, handwriting, accent, teeth]
  plain_types: [morning, night, cat, dog, animal, pet, coffee, tea, beer, wine, city, country, summer, winter, beach,
    movie, book, music, car, computer, mac, pc, sports, food, breakfast, phone, cake, chocolate, tv, makeup, hat]
  identities: [religious, spiritual, christian, muslim, jewish, catholic, atheist, gay, straight, lesbian, bisexual, trans,
    transgender, queer, white, black, asian, american, british, young, old, older, younger, year, years, tall, short,
    small, big, large, thin, single, married, male, female, grown, adult, real, actual, sick, disabled, deaf, blind,
    poor, rich, homeless, first, second, third, last, next, new, same, other, it, tech, sales, college, school]
  struggles: [procrastinate, overthink, overanalyze, overreact, struggle, obsess, dwell, ruminate, panic, stutter,
    mumble, crave, thrive, strive, sabotage, binge, slack, daydream, zone out, lash out, shut down, freeze up]
  conduct: [work, study, try, help, give, put, forget, lose, fail, quit, give up, avoid, worry, cry, lie, apologize,
    complain, argue, fight, judge, blame, doubt, compare, interrupt, talk, speak, listen, think, feel, care, trust,
    learn, finish, plan, push, waste, spend, screw up, mess up, fuck up, ruin, end up, get, make, let, take, keep, stay,
    find, say, do, manage, succeed, win, smile, laugh, exercise, drink, eat, sleep, leave, go, start, stop, treat, act]
  coping: [focus, concentrate, cope, handle, function, control, trust, relax, connect, relate, communicate, express,
    socialize, talk, commit, motivate, hold, keep, maintain, bring, deal, stick, finish, open up, study, feel, stop,
    learn, accomplish, sing, dance, draw, cook, spell, lie, resist, change, cry]
  changing: [try, want, need, wish, strive, aim, learn, stop, quit, work, struggle, hope, like, hate, love, tired, sick,
    force, attempt, start, pride, enjoy, keep, end, afraid, scared, pretend]
  doubting: [afraid, scared, worried, worry, fear, terrified, wonder, doubt, wish, hope, concerned]
  troubles: [anxiety, depression, fear, fears, habit, habits, emotions, addiction, tendency, tendencies, lack]

rules:
  # Near misses that no rule below takes up.
  - id: identity
    reason: Says what the author is, such as a job, an age or a faith, without judging it.
    label: none
    pattern: {verb: be, noun: yes}
    matches: [I am a nurse., I'm a Catholic.]
    rejects: [I am a coward.]

  - id: circumstance
    reason: Gives a fact about the author or a passing feeling, and no trait.
    label: none
    pattern: {verb: [be, feel], adjective: yes}
    matches: [I'm so excited for the weekend., I'm sorry., I am five feet tall.]
    rejects: [I am generous.]

  - id: liking
    reason: A liking or an opinion about something other than the self.
    label: none
    pattern: {verb: [like, love, hate, enjoy, prefer, dislike, adore], object: yes}
    matches: [I like noodles., I love you.]
    rejects: [I love myself.]

  # Implicit: habits and tendencies.
  - id: habit
    reason: A habit that points to a trait.
    label: implicit
    pattern: {verb: $conduct, frequency: yes, tense: [present, progressive]}
    matches: [I always put things off., I study hard every day., I spend most of my time in my room.]
    rejects: [I usually take the train.]

  - id: tendency
    reason: Names a lasting tendency.
    label: implicit
    pattern:
      - {governor: tend}
      - {verb: $struggles}
    matches: [I tend to interrupt people., I overthink everything.]

  - id: difficulty
    reason: Something is hard for the author as a rule.
    label: implicit
    pattern:
      - {verb: have, noun: $difficulties}
      - {subject: me, adjective: [hard, difficult, easy, impossible, tough]}
    matches: [I have trouble making friends., It is hard for me to relax.]

  - id: inability
    reason: Something that the author cannot do, in general.
    label: implicit
    pattern: {modal: can, negated: yes, verb: $coping}
    matches: [I can't concentrate on anything.]

  - id: treatment_of_self
    reason: What the author does to themself shows how they see themself.
    label: implicit
    pattern: {object: myself}
    matches: [I push myself too hard.]

  - id: recurring_feeling
    reason: A feeling that comes back, as a rule or in some setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [$feelings, $states]
      any: [{frequency: yes}, {condition: yes}, {setting: yes}, {verb: get}]
    matches: [I get nervous around strangers., I'm always tired.]

  - id: owned_trait
    reason: Takes a trait for granted.
    label: implicit
    pattern: {subject: my, owned: [$qualities, $troubles]}
    matches: [She puts up with my laziness.]

  - id: type_of_person
    reason: Places the author in a type of person that carries a judgment.
    label: implicit
    pattern:
      verb: be
      noun: $people
      any: [{modifier: yes}, {next: [who, that, to, for]}]
      not: {modifier: [$plain_types, $identities, only]}
    matches: [I am a people person., I'm the kind of person who gives up early., I'm not one to complain.]
    rejects: [I'm a cat person.]

  - id: unique
    reason: Claims to be unique in something.
    label: implicit
    pattern: {verb: be, noun: $people, modifier: only, negated: no}
    matches: [I am the only person who still sends postcards.]

  # Explicit.
  - id: trait
    reason: States a trait, an ability or a state of the self.
    label: explicit
    pattern: {verb: [be, feel, become, remain, seem, look], adjective: [$traits, $states]}
    matches: [I'm stubborn., I am happy., I feel worthless., I've always been shy., I consider myself honest.]

  - id: trait_noun
    reason: Calls the author by a noun that judges.
    label: explicit
    pattern: {verb: [be, feel, become, remain], noun: $trait_nouns}
    matches: [I am an idiot., I feel like a failure.]

  - id: judged_person
    reason: Calls the author a person, or holder of a role, with a trait.
    label: explicit
    pattern: {verb: [be, feel, become, remain], modifier: [$traits, $states, $feelings, hard]}
    matches: [I'm not a patient person., I am a hard worker.]

  - id: skill
    reason: Says outright that the author does something well or badly.
    label: explicit
    pattern: {verb: [suck, excel, stink, rock]}
    matches: [I suck at chess.]

  - id: self_attitude
    reason: An attitude to the self or a part of it.
    label: explicit
    pattern:
      - {verb: $self_attitudes, any: [{object: myself}, {mentions: $self_parts}]}
      - {verb: [be, feel], adjective: [proud, ashamed, disgusted, disappointed, happy], target: myself}
    matches: [I hate myself., I like the sound of my voice.]

  - id: quality
    reason: The author has or lacks a quality.
    label: explicit
    pattern: {verb: $having_verbs, noun: $qualities}
    matches: [I have no self-control.]

  - id: judged_part
    reason: Judges an ability or a part of the self.
    label: explicit
    pattern: {subject: my, owned: [$qualities, $self_parts], verb: be, adjective: [$traits, low, high]}
    matches: [My memory is terrible.]

  # A stated trait that is only implied after all.
  - id: trait_in_setting
    reason: A trait or state that is tied to a condition or a setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [$traits, $states]
      any: [{condition: yes}, {verb: get}]
    matches: [I am happy when I dance.]

  # Not a belief about today's self.
  - id: passing_feeling
    reason: A feeling about a particular thing, or a formula.
    label: none
    pattern:
      adjective: [$states, serious, positive, confident, crazy, open, jealous]
      next: [about, for, to, that, i, you, with, of, he, she, it, they, we]
      not: {target: myself}
    matches: [I'm so happy for you.]

  - id: plan
    reason: An action, a plan or a prediction.
    label: none
    pattern: [{governor: yes, not: {governor: tend}}, {tense: future}, {modal: [should, could, must]}]
    matches: [I will be brave.]

  - id: wished_trait
    reason: A trait that is presupposed, doubted or wished for.
    label: implicit
    pattern:
      verb: [be, become, feel]
      any:
        - {governor: $changing, any: [{adjective: $traits}, {modifier: $traits}, {noun: $trait_nouns}]}
        - {frame: $doubting, any: [{adjective: $traits}, {modifier: $traits}, {noun: $trait_nouns}]}
    matches: [I need to stop being so selfish., I try to be a good person., I'm afraid I might be boring.]

  - id: past_self
    reason: A past self or event that is not claimed for today.
    label: none
    pattern: {subject: [I, my, me], tense: past}
    matches: [I was a shy kid.]

  - id: hypothetical
    reason: Only supposed.
    label: none
    pattern: {subject: [I, my, me], hypothetical: yes}
    matches: ["If I am lazy, tell me."]

  - id: question
    reason: Asked, not claimed.
    label: none
    pattern: {subject: [I, my, me], question: yes}
    matches: ["Am I a bad person?"]

  - id: hearsay
    reason: What others say or think of the author.
    label: none
    pattern: {subject: [I, my, me], reported: yes}
    matches: [People say that I am funny.]

  - id: quotation
    reason: Quoted words are not the author's claim.
    label: none
    pattern: {subject: [I, my, me], quoted: yes}
    matches: ['The mug reads "I am awesome".']
