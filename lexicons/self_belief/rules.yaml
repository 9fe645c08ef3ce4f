# The rules of the `rules` model. Each is tested on each clause about the author, and the last one
# that matches decides. docs/self-belief-rules.md explains the keys. The examples are the tests.
format: 2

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
    remind, convince, convinced, assure, reassure, swear, act, treat, expect, note, remark, state, reply, explain,
      agree]
  supposing_verbs: [pretend, dream]
  degree: [very, really, so, too, quite, pretty, super, rather, fairly, somewhat, just, also, still, such, more, most,
    less, least, way, much, a bit, a little, a tad, a lot, a bit of, a little bit, a little bit of, a lot of, lots of,
    kind of, sort of, kinda, sorta, somewhat of, something of, more of, much of, one of, fucking, freaking, damn,
    lol, lmao, haha, tbh, af, ngl, lowkey, however, though, honestly, frankly, admittedly, overall, hella, goddamn,
      darn, that much, at all, all that, both, even, not only, not just, of course, in fact, at least, plenty of,
        piece of]
  frequency: [always, never, usually, often, constantly, frequently, regularly, rarely, seldom, sometimes, generally,
    typically, normally, habitually, routinely, repeatedly, consistently, continually, perpetually, occasionally,
    easily, daily, forever, every day, everyday, every night, every morning, every week, every time, every single,
    each day, all day, all the time, most of the time, most days, at times, half the time, all my life,
    my whole life, my entire life, most of my, in general, over and over, hardly ever]
  moments: [now, right now, today, tonight, currently, at the moment, at this point, this morning, this week,
    yesterday, tomorrow, atm, rn]
  settings: [public, crowd, situation, group, party, pressure, stress, conversation, setting, online, offline, night,
    morning, evening, work, school, class, relationship, stage, meeting, interview, gathering, date, weekend, crisis,
    emergency, phone, home, traffic, winter, real life, front]
  people: [person, people, guy, girl, man, woman, dude, gal, lady, individual, human, human being, being, kid, boy,
    chick, bloke, fellow, soul, creature, someone, somebody, one, type, sort, male, female]
  difficulties: [trouble, difficulty, difficulties, problem, problems, issue, issues, hard time, tough time,
    difficult time, tendency, habit, habits, fear]
  states: [happy, unhappy, sad, depressed, lonely, miserable, anxious, content, numb, empty, hopeless, helpless,
    suicidal, broken, dead inside, fulfilled, unfulfilled, invisible, unloved, lucky, blessed, isolated, trapped,
    burnt out, burned out, troubled, traumatized, disillusioned, heartbroken, heart broken, at peace, in shape,
    in good shape, in great shape, in decent shape, forever alone, foreveralone, better off dead]
  feelings: [afraid, scared, terrified, frightened, petrified, nervous, worried, angry, mad, furious, upset, annoyed,
    irritated, frustrated, excited, bored, tired, exhausted, drained, stressed, stressed out, overwhelmed, embarrassed,
    ashamed, guilty, uncomfortable, comfortable, uneasy, confused, distracted, discouraged, flustered, tense, restless,
    intimidated, disappointed, disgusted, hurt, offended, attached, stuck, proud, pissed, pissed off, down, panicky,
    agitated, sidetracked, carried away, tongue-tied, bothered, late, on time, better, worse, alone, lost, desperate,
      jealous, curious]

  # These are only named by rules.
  passing: [good, bad, terrible, awful, horrible, great, amazing, awesome, wonderful, fantastic, shitty, shit, crap,
    crappy, weird, strange, odd, gross, silly, cool, calm, positive, serious, dumb, stupid]
  moods: [angry, stressed, stressed out, nervous, overwhelmed, ashamed, lost, alone, desperate, restless, tense,
    drained]
  stances: [serious, positive, confident, crazy, open, jealous, skeptical, sceptical, optimistic, pessimistic,
    determined,
    committed, dedicated, motivated, responsible, qualified, cool, enthusiastic, clueless, passive, cautious, careful,
    honest, curious, critical, fearful, paranoid, dependent, focused, bitter, sympathetic, supportive, grateful,
      nostalgic,
    fortunate, lucky, indifferent, biased]
  plain_types: [morning, night, cat, dog, animal, pet, coffee, tea, beer, wine, city, country, summer, winter, beach,
    movie, book, music, car, computer, sports, food, breakfast, phone, cake, chocolate]
  person_types: [people, numbers, details, detail, ideas, idea, words, family, party, planning, relationship,
    big picture,
    routine, action, logic, math, team, type a, type b, glass half full, glass half empty, kind of, sort of, type of]
  personality_types: [intj, intp, infj, infp, istj, istp, isfj, isfp, entj, entp, enfj, enfp, estj, estp, esfj, esfp,
    empath, night owl, lone wolf, social butterfly, addict, sucker, old soul, late bloomer, black sheep, open book,
    work in progress, creature of habit, amateur, beginner, novice, newbie, skeptic, sceptic, survivor, homebody]
  self_attitudes: [hate, love, like, dislike, loathe, despise, detest, respect, trust, accept, value, doubt, disgust,
    admire, resent, stand, understand, pride]
  self_parts: [self, body, voice, face, looks, appearance, personality, mind, brain, hair, nose, smile, eyes, eyebrows,
    skin, legs, figure, laugh, character, handwriting, accent, teeth, english, grammar, spelling]
  identities: [religious, christian, muslim, jewish, catholic, atheist, gay, straight, lesbian, bisexual, trans,
    transgender, queer, white, black, asian, american, british, young, old, tall, short, small, big, large, thin,
      skinny,
    tiny, little, single, married, male, female, grown, adult, real, actual, sick, disabled, deaf, blind, poor, rich,
    wealthy, homeless, first, second, third, last, next, other, only, same, new, different, liberal, conservative, busy,
    professional, academic, right, wrong, one, "1", living, social worker, best friend, sweet tooth, proud owner]
  struggles: [procrastinate, overthink, overanalyze, overreact, struggle, obsess, dwell, ruminate, panic, stutter,
    mumble, crave, thrive, strive, sabotage, binge, slack, daydream, zone out, lash out, shut down, freeze up, shy away,
    deserve, belong, fit in, get along, space out, bottle up, self harm, isolate, slack off]
  conduct: [work, study, try, help, give, put, put off, forget, lose, fail, quit, give up, avoid, worry, cry, lie,
    apologize, complain, argue, fight, judge, blame, doubt, compare, interrupt, talk, speak, listen, think, feel, care,
    trust, learn, finish, plan, push, waste, spend, screw up, mess up, fuck up, ruin, end up, let, keep, stay, find,
      know,
    manage, succeed, win, smile, laugh, exercise, stop, treat, act, run, train, practice, practise, leave, volunteer,
      donate, share, cheat, yell, snap, break, second guess, question, assume, expect]
  coping: [focus, concentrate, cope, handle, function, control, trust, relax, connect, communicate, express, socialize,
    talk, commit, motivate, hold, keep, maintain, bring, deal, stick, finish, open up, study, feel, accomplish, lie,
    change, cry, enjoy, approach, fit, care]
  cannot_formulas: [tell, deny, laugh, be, imagine, believe, wait, comment, say, see, speak, thank, agree, blame,
    decide, afford, go]
  talents: [sing, dance, draw, cook, spell, swim, paint, flirt, multitask]
  changing: [become, be, help, know, able, willing, try, want, need, wish, strive, aim, learn, stop, quit, work,
    struggle, hope, like, hate, love, tired, sick,
    force, attempt, start, begin, pride, enjoy, keep, end, afraid, scared, terrified, pretend, tend, as, have, feel]
  doubting: [afraid, scared, worried, worry, fear, terrified, wonder, doubt, wish, hope, concerned]
  troubles: [anxiety, fear, fears, habit, habits, emotions, addiction, tendency, tendencies, lack, shell, comfort zone]
  inner_life: [life, mind, problem, emotions]
  company: [people, other people, others, anyone, everyone, nobody, stranger, conversation, crowd]
  self_treatment: [push, force, blame, punish, beat, compare, judge, criticize, tell, remind, convince, put, let, make,
    bring, stop, keep, hold, isolate, sabotage, hurt, harm, cut, second guess, question, express, control, motivate,
    drive, forgive, catch, lose, distance, shut, sell, challenge, know, love, hate, accept]
  sociable: [avoid, interact, help, hurt, judge, annoy, please, treat, push, dislike, stand, read, understand]

rules:
  # Near misses that no rule below takes up.
  - id: identity
    reason: Says what the author is, such as a job, an age or a faith, without judging it.
    label: none
    pattern: {verb: be, noun: yes}
    matches: [I am a nurse., I'm a Catholic., I'm a dog person.]
    rejects: [I am a coward.]

  - id: circumstance
    reason: Gives a fact about the author or a passing feeling, and no trait.
    label: none
    pattern: {verb: [be, feel], adjective: yes}
    matches: [I'm so excited for the weekend., I'm sorry.]
    rejects: [I am generous.]

  - id: liking
    reason: A liking or an opinion about something other than the self.
    label: none
    pattern: {verb: [like, love, hate, enjoy, prefer, dislike, adore], object: yes}
    matches: [I like noodles., I love you.]
    rejects: [I love myself.]

  # Implicit: habits and tendencies. Where a wording is as often neutral ("I usually take the train"),
  # the rule also asks for a word of introspection somewhere in the sentence.
  - id: habit
    reason: A habit that points to a trait.
    label: implicit
    pattern:
      tense: [present, progressive, perfect]
      any:
        - {verb: <conduct>, frequency: yes, not: {tense: perfect}}
        - {frequency: yes, sentence: <introspection>, not: {frequency: [never, all day, forever]}}
        - {frequency: never, sentence: <introspection>, tense: present}
        - {governor: tend, verb: <conduct>}
        - {verb: find, next: myself, not: {tense: perfect}}
        - {verb: <conduct>, object: [things, everything, life], tense: present}
        - {verb: be, degree: always, adjective: yes}
        - {verb: [work, try, study, train], next: hard, tense: present}
        - {governor: keep, any: [{verb: <conduct>}, {object: [mistakes, mistake]}], tense: present}
        - {verb: [worry, talk, think, care, drink, eat, sleep, apologize, complain, cry], next: [too, a lot],
          tense: present}
    matches: [I always put things off., I study hard every day., I spend most of my time in my room.]
    rejects: [I usually take the train.]

  - id: reaction
    reason: How the author thinks, feels or acts whenever something happens.
    label: implicit
    pattern: {tense: present, condition: [when, whenever, around], sentence: [<introspection>, <company>],
      not: {verb: [love, hate, like]}}
    matches: [I cry when people shout.]

  - id: tendency
    reason: Names a lasting tendency.
    label: implicit
    pattern:
      - {verb: <struggles>, tense: [present, perfect]}
      - {verb: be, adjective: [prone, addicted, drawn, inclined]}
    matches: [I overthink everything.]

  - id: inner_experience
    reason: Says in general terms what goes on in the author.
    label: implicit
    pattern:
      word: <introspection>
      any:
        - {verb: <conduct>, object: yes}
        - {verb: <verbs_affective>, tense: present, next: being}
        - {sentence: <company>}
        - {frame: feel}
    matches: [I avoid responsibility.]

  - id: difficulty
    reason: Something is hard for the author as a rule.
    label: implicit
    pattern:
      - {verb: have, noun: <difficulties>, tense: present, negated: no, any: [{next: yes}, {sentence: <introspection>}]}
      - {verb: have, noun: <troubles>}
      - {subject: me, next: for, adjective: [hard, difficult, easy, impossible, tough]}
      - {verb: find, adjective: [hard, difficult, easy, impossible, tough]}
    matches: [I have trouble making friends., It is hard for me to relax.]

  - id: inability
    reason: Something that the author cannot do, in general.
    label: implicit
    pattern:
      - {modal: can, negated: yes, verb: <coping>}
      - {modal: can, negated: yes, sentence: <introspection>, not: {verb: <cannot_formulas>}}
      - {modal: can, frequency: never, not: {verb: <cannot_formulas>}}
      - {governor: [able, unable], verb: <coping>}
      - {verb: know, next: how, sentence: [<introspection>, <coping>], negated: yes}
    matches: [I can't concentrate on anything.]

  - id: way_with_people
    reason: How the author is with people in general.
    label: implicit
    pattern:
      - {verb: [<coping>, <sociable>], word: <company>, not: {tense: perfect}}
      - {verb: have, noun: [friends, life], next: no, any: [{negated: yes}, {modifier: [few, many]}]}
    matches: [I avoid people.]

  - id: treatment_of_self
    reason: What the author does to themself shows how they see themself.
    label: implicit
    pattern:
      - {verb: <self_treatment>, object: myself, tense: present, not: {governor: yes}}
      - {object: myself, sentence: <feelings>}
    matches: [I push myself too hard.]

  - id: effort
    reason: What the author keeps trying to do shows what they are like.
    label: implicit
    pattern: {verb: [try, strive], tense: present, next: [to, not, and, hard, really, my, so], governor: no, modal: no}
    matches: [I try to see both sides.]

  - id: values
    reason: What the author prizes shows their character.
    label: implicit
    pattern:
      - {verb: [value, prize, cherish], object: [<qualities>, <introspection>], tense: present}
      - {verb: take, object: pride}
    matches: [I value loyalty.]

  - id: recurring_feeling
    reason: A feeling that comes back, as a rule or in some setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [<feelings>, <states>]
      any: [{frequency: yes}, {condition: [when, whenever, around, during]}, {setting: yes, tense: present,
        not: {adjective: [stuck, alone, bored]}}, {verb: get, tense: present}]
      not: {adjective: [curious, confused, better, worse], next: of}
    matches: [I get nervous around strangers., I'm always tired.]

  - id: lasting_fear
    reason: A fear or shame that is about a kind of thing, or about the self.
    label: implicit
    pattern: {verb: be, adjective: [afraid, scared, terrified, ashamed], any: [{next: of, target: yes},
      {degree: too}, {sentence: <company>}]}
    matches: [I'm afraid of failing.]

  - id: made_to_feel
    reason: Something brings out a trait or state in the author.
    label: implicit
    pattern: {subject: me, verb: make, any: [{adjective: <traits>}, {noun: <trait_nouns>}, {modifier: <traits>}],
      not: {adjective: [<states>, <passing>]}}
    matches: [Exams make me feel worthless.]

  - id: self_image
    reason: Likens the author to something, or speaks of who they are.
    label: implicit
    pattern:
      - {verb: [seem, look, sound, act], any: [{adjective: <traits>}, {noun: <trait_nouns>}]}
      - {verb: be, word: who, sentence: <introspection>}
      - {verb: be, frame: feel, tense: present, any: [{adjective: yes}, {noun: yes}]}
      - {verb: become, tense: [perfect, progressive]}
      - {verb: [improve, change, grow], tense: perfect, object: no}
    matches: [I come across as arrogant.]

  - id: inner_life
    reason: Describes the author's mind or life as a whole.
    label: implicit
    pattern: {subject: my, owned: <inner_life>, verb: yes}
    matches: [My mind is always racing.]

  - id: owned_trait
    reason: Takes a trait for granted.
    label: implicit
    pattern: {subject: my, owned: [<qualities>, <troubles>], not: {owned: [character, drive, focus, gift, guts, brains]}}
    matches: [She puts up with my laziness.]

  - id: type_of_person
    reason: Places the author in a type of person that carries a judgment.
    label: implicit
    pattern:
      verb: be
      any:
        - {noun: <people>, compound: <person_types>, not: {compound: <plain_types>}}
        - {noun: <people>, next: [who, that, to, for], not: {modifier: <identities>,
          noun: [guy, girl, man, woman, male, female, dude, kid]}}
        - {noun: <people>, modifier: [different, new, same, last]}
        - {noun: [type, sort], determiner: [the, that]}
        - {noun: <personality_types>}
        - {noun: <people>, determiner: those}
    matches: [I am a people person., I'm the kind of person who gives up early., I'm not one to complain.]
    rejects: [I'm a cat person.]

  - id: unique
    reason: Claims to be unique in something.
    label: implicit
    pattern: {verb: be, noun: <people>, modifier: only, negated: no, next: [who, that, in, to, on, with, here, i]}
    matches: [I am the only person who still sends postcards.]

  # Explicit.
  - id: trait
    reason: States a trait, an ability or a state of the self.
    label: explicit
    pattern:
      - {verb: [be, feel, become, remain], adjective: [<traits>, <states>]}
      - {verb: [be, feel], adjective: <moods>, bare: yes}
    matches: [I'm stubborn., I am happy., I feel worthless., I've always been shy., I consider myself honest.]

  - id: trait_noun
    reason: Calls the author by a noun that judges.
    label: explicit
    pattern:
      - {verb: [be, feel, become, remain], noun: <trait_nouns>, not: {noun: <personality_types>}}
      - {verb: feel, noun: yes, determiner: [a, an], word: like, next: no}
      - {verb: be, compound: <trait_nouns>, not: {compound: [ass, pro, star]}}
    matches: [I am an idiot., I feel like a failure.]

  - id: judged_person
    reason: Calls the author a person, or holder of a role, with a trait.
    label: explicit
    pattern:
      - {verb: [be, become, remain], modifier: [<traits>, <states>, <feelings>, fast], any: [{determiner: yes},
        {noun: <people>}], not: {modifier: [professional, academic, only]}}
      - {verb: feel, next: no, modifier: [<traits>, <states>], determiner: [a, an, the]}
      - {verb: feel, noun: <people>, modifier: [<traits>, <states>]}
      - {verb: [be, become], noun: [person, individual], modifier: yes, not: {modifier: <identities>, determiner: the}}
      - {verb: be, noun: <people>, modifier: yes, degree: [very, pretty, fairly, really, most, rather, quite],
        not: {modifier: <identities>}}
    matches: [I'm not a patient person., I am a careful driver.]

  - id: skill
    reason: Says outright that the author does something well or badly.
    label: explicit
    pattern:
      - {verb: [suck, excel, stink, rock], object: no}
      - {verb: <talents>, modal: can, negated: yes}
      - {verb: [learn, think, work, write, read, speak, adapt, <talents>],
        next: [well, quickly, fast, slowly, badly, poorly]}
      - {verb: be, adjective: [better, worse, okay, ok, fine, alright, poor], next: at}
    matches: [I suck at chess.]

  - id: self_attitude
    reason: An attitude to the self or a part of it.
    label: explicit
    pattern:
      - {verb: <self_attitudes>, any: [{object: myself}, {mentions: <self_parts>}]}
      - {verb: [be, feel],
        adjective: [proud, ashamed, disgusted, disappointed, happy, tired, sick, comfortable, good, bad, sure],
          any: [{target: myself}, {mentions: [<self_parts>, <qualities>]}]}
      - {verb: [believe, care], target: myself}
      - {verb: hate, object: me}
      - {verb: [be, feel], adjective: [happy, content, comfortable, okay, ok, proud, tired, ashamed],
        target: [person, who, am, look]}
    matches: [I hate myself., I like the sound of my voice.]

  - id: quality
    reason: The author has or lacks a quality.
    label: explicit
    pattern:
      - {verb: <having_verbs>, noun: <qualities>, not: {next: [that, who]}}
      - {verb: be, noun: <people>, next: [of, with], target: <qualities>}
      - {verb: have, noun: [<self_parts>, understanding, sense, eye, ear, heart, taste, knowledge], modifier: <traits>}
    matches: [I have no self-control.]

  - id: judged_part
    reason: Judges an ability or a part of the self.
    label: explicit
    pattern:
      - {subject: my, owned: [<qualities>, <self_parts>], verb: be, adjective: [<traits>, <positive>, <negative>, high]}
      - {subject: my, owned: [strength, strengths, weakness, weaknesses, flaw, flaws, faults], verb: [be, include]}
    matches: [My memory is terrible.]

  # A stated trait that is only implied after all.
  - id: trait_in_setting
    reason: A trait or state that is tied to a condition or a setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [<traits>, <states>]
      any: [{condition: yes}, {verb: get}, {conjunction: [when, whenever]},
        {frequency: [sometimes, at times, occasionally]}, {setting: yes, not: {adjective: <passing>}},
          {setting: yes, not: {next: at}}, {verb: feel, frequency: [often, usually]}]
    matches: [I am happy when I dance.]

  - id: person_in_setting
    reason: The author is a kind of person, but only under a condition.
    label: implicit
    pattern: {verb: [be, feel, become], any: [{noun: <trait_nouns>}, {modifier: [<traits>, better]}],
      condition: [when, whenever, without, around]}
    matches: [I am a monster when I'm hungry.]

  - id: trait_in_passing
    reason: A trait that is mentioned on the way to something else.
    label: implicit
    pattern: {verb: be, adjective: <traits>, any: [{relative: yes}, {tense: progressive}]}
    matches: [I know I'm being childish.]

  # Not a belief about today's self.
  - id: passing_feeling
    reason: A feeling about a particular thing, or a formula.
    label: none
    pattern:
      - not: {target: [myself, person, life], mentions: [<self_parts>, <qualities>], condition: [when, whenever, around]}
        any:
          - {adjective: [<states>, <stances>],
            next: [about, for, that, i, you, with, of, he, she, it, they, we, at, by, if], frequency: no}
          - {adjective: [<states>, <stances>], next: to}
          - {adjective: [fortunate, lucky], next: [enough, in]}
          - {verb: feel, next: for}
          - {verb: feel, adjective: <passing>, frequency: no, bare: no}
          - {adjective: [jealous, envious], frequency: no, degree: no}
          - {adjective: [jealous, envious], degree: so}
      - {verb: be, adjective: [good, serious, cold], negated: no, degree: no, any: [{next: no}, {next: to}]}
      - {adjective: <states>, moment: [right now, today, tonight, at the moment, atm, rn, this morning]}
    matches: [I'm so happy for you.]

  - id: plan
    reason: An action, a plan or a prediction.
    label: none
    pattern:
      - {governor: yes, verb: [be, become, feel, have, get], not: {governor: [tend, keep]}}
      - {governor: yes, verb: <self_attitudes>, not: {governor: [tend, keep, start, begin]}}
      - {tense: future}
      - {modal: [should, could, must]}
    matches: [I will be brave.]

  - id: wished_trait
    reason: A trait that is presupposed, doubted or wished for.
    label: implicit
    pattern:
      verb: [be, become, feel]
      any:
        - {governor: <changing>, any: [{adjective: [<traits>, better]}, {modifier: [<traits>, better]},
          {noun: <trait_nouns>}]}
        - {governor: yes, noun: <people>, modifier: [<traits>, better]}
        - {governor: yes, verb: be, adjective: <traits>, sentence: <introspection>, not: {adjective: <passing>}}
        - {modal: can, adjective: <traits>, degree: [more, less]}
        - {frame: make, any: [{adjective: <traits>}, {modifier: <traits>}, {noun: <trait_nouns>}]}
        - {modal: should, any: [{adjective: <traits>, degree: [more, less]}, {modifier: <traits>, noun: <people>}]}
    matches: [I need to stop being so selfish., I try to be a good person.]

  - id: past_self
    reason: A past self or event that is not claimed for today.
    label: none
    pattern: {subject: [I, my, me], tense: past}
    matches: [I was a shy kid.]

  - id: hypothetical
    reason: Only supposed.
    label: none
    pattern:
      - {subject: [I, my, me], hypothetical: yes}
      - {conjunction: like, hedge: no, verb: be, not: {frame: [feel, be]}}
      - {conjunction: [once, until], verb: be}
    matches: ["If I am lazy, tell me."]

  - id: doubted_trait
    reason: A trait that the author fears, doubts or wishes to have.
    label: implicit
    pattern:
      verb: [be, become]
      frame: <doubting>
      any: [{adjective: <traits>}, {modifier: <traits>}, {noun: <trait_nouns>}]
      not: {frame: past}
    matches: [I'm afraid I might be boring., I wish I were braver.]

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
