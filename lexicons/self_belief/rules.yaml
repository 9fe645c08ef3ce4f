# The rules of the `rules` model. Each is tested on each clause about the author, and the last one
# that matches decides. docs/writing-rules.md explains the keys, and rules_lists.yaml has the short word lists.
# The examples are the tests.
format: 2

rules:
  # Near misses that no rule below takes up.
  - id: identity
    reason: Names the author by a noun, such as a job or a faith, that no word list gives as a judgment.
    label: none
    pattern: {verb: be, noun: yes}
    matches: [I am a nurse., I'm a Catholic., I'm a dog person.]
    rejects: [I am a coward.]

  - id: unknown_word
    reason: The word is unknown, as no word list has it. If it is a trait, add it to the list `traits`.
    label: none
    pattern:
      - {verb: [be, feel], adjective: yes}
      - {verb: [be, feel], noun: yes, determiner: no, modifier: no, not: {noun: [<identities>, <people>]}}
    matches: [I am quite splendiferous.]
    rejects: [I'm sorry., I am generous.]

  - id: circumstance
    reason: Gives a fact about the author or a passing feeling, and no trait.
    label: none
    pattern: {verb: [be, feel], adjective: [<circumstances>, <feelings>, <identities>]}
    matches: [I'm so excited., I'm sorry.]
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
      not: {word: [you, your, this]}
      any:
        - {verb: <conduct>, frequency: yes, not: {tense: perfect, verb: know, next: about}}
        - {verb: [worry, care, complain], frequency: yes, not: {tense: perfect}}
        - {frequency: yes, sentence: <introspection>, not: {frequency: [never, all day, forever],
          verb: [do, love, like, have], next: that}}
        - {frequency: never, sentence: <introspection>, tense: present, not: {verb: know}}
        - {governor: tend, any: [{verb: [<conduct>, <manners>]}, {word: <matters>}], particular: no}
        - {verb: find, next: myself, not: {tense: perfect}, particular: no}
        - {verb: <conduct>, object: [things, everything, life], tense: present}
        - {verb: be, degree: [always, usually], not: {adjective: [concerned, amazed, glad, proud]}}
        - {verb: have, frequency: always, noun: yes, particular: no, tense: present}
        - {verb: [work, try, study, train], next: hard, tense: present}
        - {governor: keep, any: [{verb: <conduct>}, {object: [mistakes, mistake]}], tense: present}
        - {verb: [worry, talk, think, care, drink, eat, sleep, apologize, complain, cry], next: [too, a lot],
          tense: present}
    matches: [I always put things off., I study hard every day., I spend most of my time in my room.]
    rejects: [I usually take the train., I usually listen to the radio.]

  - id: disposition
    reason: Says in the plain present what the author does, in a matter that shows character.
    label: implicit
    pattern:
      tense: present
      main: yes
      particular: no
      moment: no
      modal: no
      governor: no
      any:
        - {verb: <manners>, any: [{brief: yes}, {frequency: yes}], not: {verb: [apologize, apologise], next: that}}
        - {brief: yes, any: [{word: [<matters>, <qualities>]}, {frequency: yes, sentence: <matters>},
          {next: <matters>}],
          not: {verb: <plain_verbs>}}
        - {brief: yes, any: [{word: <matters>}, {next: things}],
          verb: [get, do, go, say, work, plan, look, see, listen, speak, live, forget, stand, understand, remember]}
        - {brief: yes, any: [{condition: [when, whenever, without, until, if]}, {next: every}, {verb: let}],
          not: {verb: <plain_verbs>, word: <days>}}
        - {brief: yes, verb: <tastes>, word: <leanings>}
        - {brief: yes, verb: think, any: [{word: [first, ahead, twice]}, {next: [of, about], target: others}]}
        - {brief: yes, verb: [<conduct>, do, say, mean], next: [what, whatever, before, without, ahead, through],
          not: {verb: [know, care]}}
        - {brief: yes, any: [{verb: do, object: best}, {verb: <set_ways>}, {word: on time}]}
    matches: [I keep my promises., I finish whatever I begin., I interrupt., I enjoy solitude.]
    rejects: [I keep bees., I promise you that., I kept my promise., I enjoy jazz.]

  - id: reaction
    reason: How the author thinks, feels or acts whenever something happens.
    label: implicit
    pattern: {tense: present, condition: [when, whenever, around], sentence: [<introspection>, <company>],
      not: {verb: [love, hate, like]}}
    matches: [I cry when people shout.]
    rejects: [I cried when the dog died., I love it when it snows.]

  - id: tendency
    reason: Names a lasting tendency.
    label: implicit
    pattern:
      - {verb: <struggles>, tense: [present, perfect]}
      - {verb: [belong, deserve], negated: yes, not: {object: [them, you, it]}}
      - {verb: be, adjective: [prone, addicted, drawn], particular: no}
      - {governor: [stop, help], modal: can, verb: [<conduct>, <manners>, <struggles>], particular: no}
    matches: [I overthink everything.]
    rejects: [I struggled up the hill., I'm addicted to this show.]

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
      particular: no
      tense: present
      feeling: no
    matches: [I avoid responsibility.]
    rejects: [I avoid gluten.]

  - id: difficulty
    reason: Something is hard for the author as a rule.
    label: implicit
    pattern:
      - {verb: have, noun: <difficulties>, tense: present, negated: no, any: [{next: yes}, {sentence: <introspection>}]}
      - {verb: have, noun: <troubles>}
      - {subject: me, next: for, adjective: [hard, difficult, easy, impossible, tough]}
      - {verb: find, adjective: [hard, difficult, easy, impossible, tough], any: [{brief: yes},
        {sentence: <introspection>}]}
    matches: [I have trouble making friends., It is hard for me to relax.]
    rejects: [I have no trouble sleeping., The box is heavy for me.]

  - id: inability
    reason: Something that the author cannot do, in general.
    label: implicit
    pattern:
      particular: no
      any:
        - {modal: can, negated: yes, verb: <coping>}
        - {modal: can, negated: yes, sentence: <introspection>, not: {verb: <cannot_formulas>}}
        - {modal: can, frequency: never, not: {verb: <cannot_formulas>}}
        - {governor: [able, unable], verb: <coping>, not: {verb: enjoy}}
        - {verb: know, next: how, sentence: [<introspection>, <coping>], negated: yes}
    matches: [I can't concentrate on anything.]
    rejects: [I can't wait., I can't come on Monday.]

  - id: way_with_people
    reason: How the author is with people in general.
    label: implicit
    pattern:
      - {verb: [<coping>, <sociable>], word: <company>, feeling: no,
        not: {tense: [perfect, progressive], word: [those, these]}}
      - {verb: have, noun: [friends, life], next: no, any: [{negated: yes}, {modifier: [few, many]}]}
    matches: [I avoid people.]
    rejects: [I avoid the ring road.]

  - id: treatment_of_self
    reason: What the author does to themself shows how they see themself.
    label: implicit
    pattern:
      - {verb: <self_treatment>, object: myself, tense: present, not: {governor: yes}}
      - {object: myself, sentence: <feelings>, tense: present}
    matches: [I push myself too hard.]
    rejects: [I push the trolley.]

  - id: effort
    reason: What the author keeps trying to do shows what they are like.
    label: implicit
    pattern: {verb: [try, strive], tense: present, next: [to, not, and, hard, really, my, so], governor: no, modal: no,
      particular: no, conjunction: no, frame: no, not: {target: [do, go, be, make, get, find, listen]}}
    matches: [I try to see both sides.]
    rejects: [I tried to call., I try to do that too.]

  - id: values
    reason: What the author prizes shows their character.
    label: implicit
    pattern:
      - {verb: [value, prize, cherish], object: [<qualities>, <introspection>], tense: present}
      - {verb: take, object: pride}
      - {verb: [enjoy, love, live], object: life, tense: present, mentions: no, modal: no}
    matches: [I value loyalty.]
    rejects: [I value houses for a bank.]

  - id: pursuit
    reason: What the author likes to do shows curiosity or warmth.
    label: implicit
    pattern:
      governor: [like, love, enjoy]
      any:
        - {next: new, verb: [try, learn, discover, experience, create, explore, meet],
          not: {object: [food, foods, restaurants]}}
        - {verb: make, next: [people, others], sentence: [laugh, smile, happy]}
        - {verb: help, word: [people, other]}
    matches: [I love learning new things., I like to make people smile.]
    rejects: [I like to make bread., I love trying new restaurants.]

  - id: recurring_feeling
    reason: A feeling that comes back, as a rule or in some setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [<feelings>, <states>]
      any: [{frequency: yes}, {condition: [when, whenever, around, during]}, {next: when}, {setting: yes,
        tense: present,
        not: {adjective: [stuck, alone, bored]}}, {verb: get, tense: present}]
      not: {adjective: [curious, confused, better, worse], next: [of, that]}
    matches: [I get nervous around strangers., I'm always tired.]
    rejects: [I'm nervous about tomorrow.]

  - id: lasting_fear
    reason: A fear or shame that is about a kind of thing, or about the self.
    label: implicit
    pattern: {verb: be, adjective: [afraid, scared, terrified, ashamed], any: [{next: of, target: yes},
      {degree: too}, {sentence: <company>}]}
    matches: [I'm afraid of failing.]
    rejects: [I'm afraid the shop is closed.]

  - id: made_to_feel
    reason: Something brings out a trait or state in the author.
    label: implicit
    pattern: {subject: me, verb: make, any: [{adjective: <traits>}, {noun: <trait_nouns>}, {modifier: <traits>}],
      not: {adjective: [<states>, <passing>]}}
    matches: [Exams make me feel worthless.]
    rejects: [That song makes me happy.]

  - id: self_image
    reason: Likens the author to something, or speaks of who they are.
    label: implicit
    pattern:
      - {verb: [seem, look, sound, act], governor: no, any: [{adjective: <traits>}, {noun: <trait_nouns>}]}
      - {verb: be, word: who, any: [{sentence: <introspection>}, {frame: know}]}
      - {verb: be, frame: feel, tense: present, any: [{adjective: yes}, {noun: yes}], sentence: <introspection>}
      - {verb: become, tense: [perfect, progressive], not: {conjunction: since}}
      - {verb: [improve, change, grow], tense: perfect, object: no}
    matches: [I come across as arrogant.]
    rejects: [I became a father in May.]

  - id: inner_life
    reason: Describes the author's mind or life as a whole.
    label: implicit
    pattern: {subject: my, owned: <inner_life>, verb: yes, any: [{frequency: yes}, {condition: yes},
      {sentence: <moods>}, {owned: emotions}]}
    matches: [My mind is always racing.]
    rejects: [My life is in Leeds now.]

  - id: owned_trait
    reason: Takes a trait for granted.
    label: implicit
    pattern: {subject: my, owned: [<qualities>, <troubles>], particular: no,
      not: {owned: [ability, character, drive, focus, gift, guts, brains, passion, pride, motivation, memory, potential, nerve]}}
    matches: [She puts up with my laziness.]
    rejects: [She puts up with my cat.]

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
    rejects: [I'm not the only one who came.]

  # Explicit.
  - id: trait
    reason: States a trait, an ability or a state of the self.
    label: explicit
    pattern:
      - {verb: [be, feel, become, remain], adjective: [<traits>, <states>]}
      - {verb: [be, feel], adjective: <moods>, bare: yes}
      - {verb: [be, feel], adjective: [<moods>, scared, afraid, frightened, terrified, worried, upset, frustrated,
        hopeful, uneasy, on edge, at ease, low], tense: [present, progressive], brief: yes, main: yes, next: no}
      - {verb: look, tense: present, adjective: <traits>, condition: no, frequency: no, governor: no}
      - {verb: be, noun: <traits>, determiner: no, not: {noun: [<qualities>, content]}}
      - {verb: be, adjective: yes, any: [{degree: [by nature, naturally, nothing if not]}, {target: [nature, fault]}]}
      - {verb: be, adjective: curious, any: [{listed: yes}, {degree: [very, naturally]}, {frequency: yes}],
        not: {next: [if, what, how, as, to]}}
      - {verb: be, adjective: [wrong, right],
        frequency: [never, always, rarely, seldom, usually, hardly ever], conjunction: no}
    matches: [I'm stubborn., I am happy., I feel worthless., I've always been shy., I consider myself honest.]
    rejects: [I am tall., My sister is stubborn.]

  - id: trait_noun
    reason: Calls the author by a noun that judges.
    label: explicit
    pattern:
      - {verb: [be, feel, become, remain], noun: <trait_nouns>, not: {noun: <personality_types>}}
      - {verb: feel, noun: yes, determiner: [a, an], word: like, next: no}
      - {verb: be, compound: <trait_nouns>, not: {compound: [ass, pro, star]}}
    matches: [I am an idiot., I feel like a failure.]
    rejects: [I am a baker., He is an idiot.]

  - id: judged_person
    reason: Calls the author a person, or holder of a role, with a trait.
    label: explicit
    pattern:
      - {verb: [be, become, remain], modifier: [<traits>, <states>, <feelings>, fast], any: [{determiner: yes},
        {noun: <people>}], not: {modifier: [professional, academic, only]}}
      - {verb: be, modifier: <traits>, listed: yes, any: [{determiner: yes}, {noun: <people>}]}
      - {verb: feel, next: no, modifier: [<traits>, <states>], determiner: [a, an, the]}
      - {verb: feel, noun: <people>, modifier: [<traits>, <states>]}
      - {verb: [be, become], noun: [person, individual], modifier: yes, not: {modifier: <identities>, determiner: the}}
      - {verb: be, noun: <people>, modifier: yes, degree: [very, pretty, fairly, really, most, rather, quite],
        not: {modifier: <identities>}}
    matches: [I'm not a patient person., I am a careful driver.]
    rejects: [I am a professional dancer., I'm a tall person.]

  - id: skill
    reason: Says outright that the author does something well or badly.
    label: explicit
    pattern:
      - {verb: [suck, excel, stink, rock], object: no}
      - {verb: <talents>, any: [{modal: can, negated: yes}, {next: [better, worse]}]}
      - {verb: [learn, think, work, write, read, speak, adapt, <talents>],
        next: [well, quickly, fast, slowly, badly, poorly], not: {tense: progressive}}
      - {verb: [be, get], adjective: [better, worse, okay, ok, fine, alright, poor], next: at}
    matches: [I suck at chess.]
    rejects: [I suck lemons., I sing in a choir.]

  - id: self_attitude
    reason: An attitude to the self or a part of it.
    label: explicit
    pattern:
      - {verb: <self_attitudes>, any: [{object: myself}, {mentions: <self_parts>}]}
      - {verb: [be, feel],
        adjective: [proud, ashamed, disgusted, disappointed, happy, tired, sick, comfortable, good, bad, sure],
          any: [{target: myself}, {mentions: [<self_parts>, <qualities>]}]}
      - {verb: [believe, care, approve], target: myself}
      - {verb: <self_attitudes>, any: [{next: who, sentence: [be, become], brief: yes}, {next: being,
        sentence: [myself]}]}
      - {verb: [hate, love], object: me}
      - {verb: [be, feel], adjective: [happy, content, comfortable, okay, ok, proud, tired, ashamed, at peace],
        target: [person, who, am, look]}
    matches: [I hate myself., I like the sound of my voice.]
    rejects: [I hate Mondays., I like the sound of rain.]

  - id: quality
    reason: The author has or lacks a quality.
    label: explicit
    pattern:
      - {verb: <having_verbs>, noun: <qualities>, not: {next: [that, who]}}
      - {verb: be, noun: <people>, next: [of, with], target: <qualities>}
      - {verb: be, any: [{noun: <qualities>, degree: not without}, {adjective: [full, short, lacking],
        target: <qualities>}]}
      - {verb: have, noun: [<self_parts>, understanding, sense, eye, ear, heart, taste, knowledge], modifier: <traits>}
    matches: [I have no self-control.]
    rejects: [I have no car.]

  - id: worth
    reason: Says what the author is worth, alone or beside other people.
    label: explicit
    pattern:
      - {verb: [matter, measure up], object: no, brief: yes}
      - {verb: count, object: no, any: [{negated: yes, next: no},
        {target: [nothing, something, anything, little, much]}]}
      - {verb: [amount, mean, contribute, offer], word: [nothing, anything, little, much], brief: yes,
        not: {next: [to, that], particular: yes}}
      - {verb: amount, next: to}
      - {verb: do, next: matter, brief: yes}
      - {noun: nothing, any: [{verb: be}, {verb: feel, word: like}], not: {next: [like, more, if]}}
      - {verb: deserve, tense: present, brief: yes, not: {object: [them, you, it], word: after}}
      - {verb: belong, negated: yes, brief: yes, any: [{next: no}, {next: anywhere}]}
      - {verb: [be, feel], any: [{adjective: [worth, enough]}, {noun: [worth, enough]}, {modifier: worth},
        {next: worth}],
        not: {next: to}}
      - {verb: be, adjective: [better, worse], next: [than, with], not: {target: [them, him, her]}}
      - {verb: be, word: [above, beneath, below, equal], sentence: <company>, brief: yes}
      - {verb: be, determiner: [any, no], any: [{adjective: good}, {noun: [good, use]}]}
      - {verb: have, sentence: [offer, contribute], brief: yes,
        word: [nothing, plenty, a lot, much, little, something, anything, lots]}
      - {verb: have, noun: [value, use], negated: yes, next: no}
      - {verb: think, word: myself,
        next: [much, much of, highly, little, a lot of, well, poorly, badly, less, the, very, so, too]}
      - {verb: [have, hold], word: myself, sentence: [opinion, view, regard, esteem, respect, faith, confidence],
        brief: yes}
      - {subject: my, owned: [life, existence], verb: be, adjective: [worthless, pointless, meaningless]}
    matches: [I hardly matter., I am worse than everyone else., I think little of myself., I'm not enough.]
    rejects: [I count sheep., I'm better now., I offer lessons.]

  - id: to_others
    reason: Says how easy or hard the author is for others.
    label: explicit
    pattern:
      - {verb: be, adjective: [hard, easy, difficult, impossible, tough], next: [to, for]}
      - {verb: be, modifier: [hard, easy, difficult, impossible, tough], noun: <people>}
      - {verb: be, adjective: hard, next: on}
    matches: [I'm easy to talk to., I am an impossible man to please.]
    rejects: [It is easy to talk to my aunt.]

  - id: judged_part
    reason: Judges an ability or a part of the self.
    label: explicit
    pattern:
      - {subject: my, owned: [<qualities>, <self_parts>], verb: be, adjective: [<traits>, <positive>, <negative>, high]}
      - {subject: my, owned: <qualities>, verb: be, any: [{adjective: yes}, {next: [in, through, at]}, {negated: yes}],
        not: {owned: [character, focus, gift, passion, motivation, purpose, ambition, strength, capacity]}}
      - {subject: my, owned: [strength, strengths, weakness, weaknesses, flaw, flaws, faults], verb: [be, include]}
    matches: [My memory is terrible.]
    rejects: [My car is terrible.]

  - id: judged_deeds
    reason: Judges all that the author does, or says what is and is not in their nature.
    label: explicit
    pattern:
      phrases:
        - nothing/everything/whatever/anything i _ [ever] (is|seems|turns out) [ever/always/never] [<degree>] <traits>/<positive>/<negative>
        - (is|are|been) [not/never] [really/exactly] (my strong point/suit|my forte|in my nature)
      even_if: negated
    matches: [Everything I make is rubbish., Tact has never been my strong suit.]
    rejects: [Everything I own is blue.]

  - id: readiness
    reason: Says how readily the author does something, or what they fall short in.
    label: explicit
    pattern:
      - {verb: be, adjective: [quick, slow, reluctant, ready], next: to, any: [{degree: too}, {frequency: yes},
        {adjective: [quick, slow]}]}
      - {verb: be, adjective: [low, short, high, deficient, lacking], next: [in, on], target: <qualities>}
      - {verb: be, negated: yes, word: enough, any: [{noun: yes}, {adjective: <traits>}], determiner: [a, an]}
    matches: [I'm slow to trust., I am low on willpower., I'm not a fast enough reader.]
    rejects: [I'm ready to go., I am low on fuel.]

  # A stated trait that is only implied after all.
  - id: trait_in_setting
    reason: A trait or state that is tied to a condition or a setting.
    label: implicit
    pattern:
      verb: [be, feel, get, become]
      adjective: [<traits>, <states>]
      listed: no
      any: [{condition: yes}, {next: [when, whenever]}, {verb: get}, {conjunction: [when, whenever]},
        {frequency: [sometimes, at times, occasionally]}, {setting: yes, not: {adjective: <passing>, determiner: the}},
          {setting: yes, not: {next: at, determiner: the}}, {verb: feel, frequency: [often, usually]}]
    matches: [I am happy when I dance.]
    rejects: [I am cheerful., I'm the kindest in my class.]

  - id: person_in_setting
    reason: The author is a kind of person, but only under a condition.
    label: implicit
    pattern: {verb: [be, feel, become], any: [{noun: <trait_nouns>}, {modifier: [<traits>, better]}],
      condition: [when, whenever, without, around]}
    matches: [I am a monster when I'm hungry.]
    rejects: [I am a monster.]

  - id: trait_in_passing
    reason: A trait that is mentioned on the way to something else.
    label: implicit
    pattern: {verb: be, adjective: <traits>, any: [{relative: yes}, {tense: progressive}]}
    matches: [I know I'm being childish.]
    rejects: [I know I'm childish.]

  # Not a belief about today's self.
  - id: passing_feeling
    reason: A feeling about a particular thing, or a formula.
    label: none
    pattern:
      - not: {target: [myself, person, life, nature, fault, who, am, look, everything, things], listed: yes,
        mentions: [<self_parts>, <qualities>], condition: [when, whenever, around]}
        any:
          - {adjective: [<states>, <stances>],
            next: [about, for, that, i, you, with, of, he, she, it, they, we, at, by, if], frequency: no,
            not: {adjective: [hopeless, careful, clueless, lonely, depressed]}}
          - {adjective: biased, any: [{modal: yes}, {next: yes}, {sentence: [perhaps, maybe, but]}]}
          - {adjective: [sad, happy], next: because}
          - {adjective: [<states>, <stances>], next: to}
          - {adjective: [fortunate, lucky], next: [enough, in]}
          - {adjective: [happy, sad], frequency: yes, next: that}
          - {verb: feel, next: for}
          - {verb: feel, adjective: <passing>, degree: so, frequency: no, not: {adjective: [stupid, dumb]}}
          - {verb: feel, adjective: <passing>, frequency: no, bare: no}
          - {adjective: [jealous, envious], frequency: no, degree: no}
          - {adjective: [jealous, envious], degree: so}
      - {verb: be, adjective: [good, serious, cold], negated: no, degree: no, any: [{next: no}, {next: to}]}
      - {verb: be, adjective: [serious, cold], degree: so, frequency: no}
      - {verb: [be, feel], adjective: [<states>, <traits>], moment: yes, not: {moment: [now, currently, at this point]}}
      - {verb: feel, tense: progressive, adjective: <traits>, frequency: no, not: {adjective: <states>}}
      - {verb: be, adjective: [happy, sad, blessed], degree: so, bare: no, frequency: no, condition: no,
        not: {word: myself}}
      - {adjective: [passionate, giving], next: [about, to], any: [{target: [that, this, it]}, {next: to}]}
    matches: [I'm open to offers.]
    rejects: [I'm happy with myself., I'm hopeless at chess.]

  - id: recent_stretch
    reason: How the author has felt or coped for a while, with nothing to say that it is usual.
    label: none
    pattern:
      - {feeling: yes, any: [{period: yes}, {moment: yes}],
        not: {frequency: [always, generally, normally, usually], target: myself}}
      - {feeling: yes, tense: perfect, not: {frequency: [always, never, since, all my life, my whole life,
        my entire life, most of my, forever], sentence: [year, life]}}
      - {period: yes, not: {noun: [<trait_nouns>, <people>], adjective: <traits>, object: myself, verb: [think, know],
        frequency: [always, generally, normally, usually]}}
      - {period: yes, adjective: <passing>}
      - {verb: [feel, find, struggle], tense: [perfect, progressive], frequency: no,
        not: {noun: [<trait_nouns>, <qualities>], adjective: [<traits>, <states>], next: [like, myself]}}
      - {verb: be, tense: perfect, adjective: <traits>, next: [about, with], frequency: no}
      - {moment: [today, tonight, this morning, this week, right now, at the moment], modal: can}
    matches: [I've been on edge these last few days., I have felt sad., Recently I can't concentrate.]
    rejects: [I've always been anxious., I have been nervous since childhood., Lately I think I am useless.]

  - id: particular_feeling
    reason: A feeling that is tied to a particular thing, person or situation.
    label: none
    pattern:
      - {about: yes, frequency: no, not: {condition: [when, whenever, around], governor: tend, verb: get, degree: too,
        mentions: [<self_parts>, <qualities>], adjective: [better, worse], next: at}}
      - {about: at, frequency: no, condition: no, not: {verb: get, adjective: [hopeless, better, worse, ok, okay, fine,
        alright]}}
      - {governor: [worried, anxious, angry, sad, concerned, annoyed, frustrated, thankful, grateful], frequency: no}
    matches: [I'm sad and scared about the operation., I worry about the rent., I am terrified of her leaving.]
    rejects: [I worry about every little thing., I'm terrified of heights., I'm always worried about money.]

  - id: plan
    reason: An action, a plan or a prediction.
    label: none
    pattern:
      - {governor: yes, verb: [be, become, feel, have, get], not: {governor: [tend, keep]}}
      - {governor: yes, verb: <self_attitudes>, not: {governor: [tend, keep, start, begin]}}
      - {tense: future}
      - {modal: [should, could, must]}
    matches: [I will be brave.]
    rejects: [I am brave., I tend to be rude.]

  - id: wished_trait
    reason: A trait that is presupposed, doubted or wished for.
    label: implicit
    pattern:
      verb: [be, become, feel]
      any:
        - {governor: <changing>, any: [{adjective: [<traits>, better]}, {modifier: [<traits>, better]},
          {noun: <trait_nouns>}]}
        - {governor: yes, noun: <people>, modifier: [<traits>, better]}
        - {governor: yes, verb: be, adjective: <traits>, sentence: <introspection>,
          not: {adjective: <passing>, governor: deserve}}
        - {modal: can, adjective: <traits>, degree: [more, less]}
        - {frame: make, any: [{adjective: <traits>}, {modifier: <traits>}, {noun: <trait_nouns>}]}
        - {modal: should, any: [{adjective: <traits>, degree: [more, less]}, {modifier: <traits>, noun: <people>}]}
    matches: [I need to stop being so selfish., I try to be a good person.]
    rejects: [I want to be a vet.]

  - id: lasting_trait
    reason: Says that a trait is there for good.
    label: explicit
    pattern: {verb: be, tense: future, frequency: [always, never], particular: no,
      any: [{adjective: [<traits>, enough]}, {noun: <trait_nouns>}], not: {adjective: <stances>}}
    matches: [I'll always be a coward.]
    rejects: [I will be brave tomorrow.]

  - id: exclaimed_trait
    reason: Exclaims at a trait, or says that it could not be greater.
    label: explicit
    pattern:
      - {fronted: yes, any: [{adjective: <traits>}, {noun: <trait_nouns>}, {modifier: <traits>}],
        not: {adjective: <states>}}
      - {verb: be, modal: could, degree: most, adjective: [<traits>, worse], not: {adjective: [<states>, <stances>]}}
    matches: [Look what a coward I am., I couldn't be clumsier.]
    rejects: [I could be more patient., I couldn't be happier.]

  - id: greeting
    reason: A greeting, an answer to "How are you?", or another formula of conversation.
    label: none
    pattern:
      verb: [be, feel]
      any:
        - {adjective: <wellbeing>, greeting: yes, listed: no, not: {next: [at, with, in]}}
        - {adjective: [nice, good, great], next: to, target: [meet, hear]}
        - {modifier: <wellbeing>, noun: [dude, man, bro, mate], determiner: no}
        - {adjective: [good, great, cool, fine],
          next: [for, too, now, here, thanks, thank, on, either, just, without], negated: no}
        - {adjective: [good, great, cool], next: [with, w/],
          word: [that, this, it, they, you, whatever, either, <days>]}
        - {adjective: [good, great], next: no, listed: no, hedge: no, not: {degree: [so, too, that], negated: yes}}
        - {adjective: bad, negated: yes, next: no, hedge: no, not: {degree: [that, all that]}}
        - {adjective: [honest, frank, fair, blunt, clear, real], any: [{governor: [have, get, go, let, need],
          degree: no},
          {tense: progressive}]}
    matches: ["I'm fantastic, thank you.", I'm cool with that., I've got to be frank.]
    rejects: [I'm good with children., "Thanks, but I'm bad at chess."]

  - id: past_self
    reason: A past self or event that is not claimed for today.
    label: none
    pattern: {subject: [I, my, me], tense: past}
    matches: [I was a shy kid.]
    rejects: [I have always been shy.]

  - id: hypothetical
    reason: Only supposed.
    label: none
    pattern:
      - {subject: [I, my, me], hypothetical: yes}
      - {conjunction: like, hedge: no, verb: be, main: no, not: {frame: [feel, be]}}
      - {conjunction: [once, until], verb: be}
      - {conjunction: when, verb: be, degree: more}
    matches: ["If I am lazy, tell me."]
    rejects: [I feel as if I'm useless.]

  - id: doubted_trait
    reason: A trait that the author fears, doubts or wishes to have.
    label: implicit
    pattern:
      verb: [be, become]
      frame: <doubting>
      any: [{adjective: <traits>}, {modifier: <traits>}, {noun: <trait_nouns>}]
      not: {frame: past}
    matches: [I'm afraid I might be boring., I wish I were braver.]
    rejects: [I'm afraid I might be late.]

  - id: question
    reason: Asked, not claimed.
    label: none
    pattern: {subject: [I, my, me], question: yes}
    matches: ["Am I a bad person?"]
    rejects: ["I am a bad person, aren't I?"]

  - id: hearsay
    reason: What others say or think of the author.
    label: none
    pattern: {subject: [I, my, me], reported: yes}
    matches: [People say that I am funny.]
    rejects: [I would say that I am funny.]

  - id: quotation
    reason: Quoted words are not the author's claim.
    label: none
    pattern: {subject: [I, my, me], quoted: yes}
    matches: ['The mug reads "I am awesome".']
    rejects: ['I am "lazy", and proud of it.']
