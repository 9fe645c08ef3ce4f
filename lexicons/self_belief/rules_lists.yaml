# The short word lists of the rules in rules.yaml. The long ones are the .txt files in this folder.
format: 2

words:
  # These lists tell the engine how to read a clause.
  linking_verbs: [be, feel, get, become, seem, remain, stay, look, sound, appear, act, grow]
  having_verbs: [have, lack, possess, exude, radiate, ooze]
  judging_verbs: [consider, see, think, describe, call, find, regard, view, believe, deem, rate, label, classify,
    define, perceive, fancy, count, characterize]
  hedges: [think, guess, believe, suppose, reckon, feel, say, suspect, figure, assume, consider, imagine, seem, find,
    sure, convinced, certain]
  reporting_verbs: [say, tell, think, claim, believe, insist, assume, accuse, call, suggest, argue, feel, reckon,
    mention, joke, complain, comment, decide, ask, yell, scream, shout, write, imply, suspect, suppose, figure,
    remind, convince, convinced, assure, reassure, swear, act, treat, expect, note, remark, state, reply, explain,
    agree]
  supposing_verbs: [pretend, dream]
  ceasing_verbs: [help, stop, quit, cease, fail, resist, hesitate]
  denying_verbs: [doubt, deny]
  degree: [very, really, so, too, quite, pretty, super, rather, fairly, somewhat, just, also, still, such, more, most,
    less, least, way, much, a bit, a little, a tad, a lot, a bit of, a little bit, a little bit of, a lot of, lots of,
    kind of, sort of, kinda, sorta, somewhat of, something of, more of, much of, one of, fucking, freaking, damn, lol,
    lmao, haha, tbh, af, ngl, lowkey, however, though, honestly, frankly, admittedly, overall, hella, goddamn, darn,
    that much, at all, all that, both, even, not only, not just, of course, in fact, at least, plenty of, piece of,
    fuckin, fucken, effing, bloody, extra, nothing if not, nothing but, nothing short of, nothing less than,
    nothing more than, little short of, no less than, no more than, none other than, no doubt, without a doubt,
    without doubt, without any doubt, without question, beyond doubt, beyond question, beyond a doubt,
    without a shadow of a doubt, no question, without fail, no joke, no lie, no kidding, not surprisingly,
    not without, not merely, not simply, not to mention, if nothing else, believe it or not, like it or not,
    the least bit, in the least, not least, every bit, by far, by nature, hands down, loads of, tons of, bags of,
    heaps of, part, if ever, omg, pretty much, finally, nothing other than]
  frequency: [always, never, usually, often, constantly, frequently, regularly, rarely, seldom, sometimes, generally,
    typically, normally, habitually, routinely, repeatedly, consistently, continually, perpetually, occasionally,
    easily, daily, forever, every day, everyday, every night, every morning, every week, every time, every single,
    each day, all day, all the time, most of the time, most days, at times, half the time, all my life, my whole life,
    my entire life, most of my, in general, over and over, hardly ever, scarcely ever, barely ever, rarely ever,
    endlessly, invariably, readily, as a rule, most nights, most mornings, infrequently]
  moments: [now, right now, today, tonight, currently, at the moment, at this point, this morning, this week,
    yesterday, tomorrow, atm, rn, this evening, this afternoon, this weekend, for now, this time]
  settings: [public, crowd, situation, group, party, pressure, stress, conversation, setting, online, offline, night,
    morning, evening, work, school, class, relationship, stage, meeting, interview, gathering, date, weekend, crisis,
    emergency, phone, home, traffic, winter, real life, front]
  greetings: [hi, hello, hey, hiya, howdy, thanks, thank you, thx, cheers, for asking, how are you, how are u,
    how about you, how about yourself, what about you, and you, and yourself, how is your, how's your, how's it going,
    good morning, good afternoon, good evening, hope you, hbu, what's up]
  people: [person, people, guy, girl, man, woman, dude, gal, lady, individual, human, human being, being, kid, boy,
    chick, bloke, fellow, soul, creature, someone, somebody, one, type, sort, male, female]
  difficulties: [trouble, difficulty, difficulties, problem, problems, issue, issues, hard time, tough time,
    difficult time, tendency, habit, habits, fear]
  states: [happy, unhappy, sad, depressed, lonely, miserable, anxious, content, numb, empty, hopeless, helpless,
    suicidal, broken, dead inside, fulfilled, unfulfilled, invisible, unloved, lucky, blessed, isolated, trapped,
    burnt out, burned out, troubled, traumatized, disillusioned, heartbroken, heart broken, at peace, in shape,
    in good shape, in great shape, in decent shape, forever alone, foreveralone, better off dead]
  feelings: [afraid, scared, terrified, frightened, petrified, nervous, worried, angry, mad, furious, upset, annoyed,
    irritated, frustrated, excited, bored, tired, exhausted, drained, stressed, stressed out, overwhelmed,
    embarrassed, ashamed, guilty, uncomfortable, comfortable, uneasy, confused, distracted, discouraged, flustered,
    tense, restless, intimidated, disappointed, disgusted, hurt, offended, attached, stuck, proud, pissed, pissed off,
    down, panicky, agitated, sidetracked, carried away, tongue-tied, bothered, late, on time, better, worse, alone,
    lost, desperate, jealous, curious, rattled, ruffled, fazed, panicked, jittery, worked up, wound up, stirred up,
    moved, amused, swayed, startled, tempted, cross, blue, on edge, at ease, fed up]
  # Further words for feelings. The adjectives among them can also name a trait.
  emotions: [calm, relaxed, low, positive, negative, hopeful, fearful, optimistic, pessimistic, cheerful, upbeat,
    irritable, tearful, emotional, moody, grumpy, apathetic, unmotivated, motivated,
    lethargic, energetic, sluggish, flat, gloomy, glum, apprehensive, concerned, unsettled, distressed, distraught,
    despondent, dejected, deflated, demoralised, demoralized, disheartened, devastated, gutted, elated, joyful,
    ecstatic, peaceful, serene, satisfied, dissatisfied, relieved, grateful, thankful, resentful, bitter, jumpy, edgy,
    fatigued, weary, worn out, shattered, safe, unsafe, secure, powerless, paranoid, homesick, fine, okay, ok, alright,
    worry, fear, dread, panic, stress, fret, cry, anxiety, depression, sadness, happiness, anger, loneliness, worries,
    fears, mood, frustration, saddened, sorry, alarmed, disgust, despair, relief, guilt, concern]
  # Of all the states and feelings, these are never marked as a mood.
  no_moods: [lucky, blessed, broken, invisible, in shape, in good shape, in great shape, in decent shape, forever alone,
    foreveralone, better off dead, late, on time, curious, better, worse, attached, emotional, moody, motivated,
    sorry, worry, cry, panic, fret, dread, fear, stress]
  recent_times: [lately, recently, of late, as of late, at present, presently, at the minute, for the moment,
    for the time being, so far, for a while, at this moment, at this time, earlier, last night, all week, all month, this second]
  time_units: [day, week, weekend, fortnight, month, hour, lockdown, semester, term]
  lifelong: [childhood, birth, child, kid, young, little, teen, teenager, remember, forever, school]
  # These tie a feeling to its object or its cause.
  causes: [about, of, for, at, with, by, over, that, because, due, in case, regarding, concerning, to, from, after, towards,
    thanks, ahead, what, how, whether]
  generalities: [everything, anything, things, life, myself, nature, who, no, nothing, every, little, small, default,
    heart, home, self, a lot, a lot of]

  # These extend the built lists of the same names.
  traits: [airheaded, all over the place, all thumbs, anal, average-looking, awkward-looking, bad-tempered,
    big-headed, big-hearted, blase, boisterous, bone idle, bouncy, broad-minded, bullheaded, businesslike, catty,
    cheerless, chipper, cold-blooded, contrary, cool-headed, curt, dainty, dishevelled, disheveled, dispensable,
    disposable, drama-free, easy-natured, emotionally available, even-keeled, experimental, fair-minded, fidgety,
    free-thinking, frumpy, goal-driven, goal-orientated, good company, good-tempered, gossipy, half-hearted,
    hard-headed, hard-hearted, hasty, highly strung, huggable, idle, ill-natured, immodest, imperturbable,
    indispensable, insatiable, irreplaceable, jumpy, kooky, lax, lenient, lethargic, loathsome, loquacious, mild,
    mousy, nit-picky, nitpicky, obliging, off-putting, offbeat, one of a kind, open-hearted, orthodox, out going,
    overcautious, peppy, perky, pig-headed, pigheaded, placid, plain, poetic, precious, prompt, quarrelsome,
    replaceable, repugnant, revolting, risk-taking, scatty, scruffy, second-rate, second to none, self-hating,
    self-pitying, serious-minded, set in my ways, sharp-tongued, sharp-witted, short-fused, skittish, slapdash,
    slothful, slovenly, slow-witted, sluggish, snarky, soft, soft-hearted, softhearted, spacey, stuffy, sulky, sunny,
    suspicious, tardy, tender, tender-hearted, testy, thick, tight-fisted, traditional, two-faced, uncomplicated,
    undependable, unexciting, unforgettable, unhinged, uninhibited, unkempt, unlovely, unorthodox, unprepared, unruly,
    unshakeable, unsightly, unwelcome, weak-kneed, well-organised, witless, zany, sly, of no use, good for nothing,
    high energy, low energy, straight forward, audacious, dope, spazzy]
  trait_nouns: [bag of nerves, bundle of nerves, ball of energy, big deal, blabbermouth, bleeding heart, bonehead,
    braggart, busybody, charmer, chicken, cow, crank, dab hand, dead weight, delight, dimwit, diva, dolt, drama queen,
    dud, eyesore, fibber, fusspot, free spirit, gem, gossip, grumbler, hater, inconvenience, inspiration, know-it-all,
    layabout, letdown, let-down, liability, loudmouth, looker, lost cause, lunatic, miser, mistake, nag, neat freak,
    nervous wreck, nitwit, nonentity, numbskull, peacemaker, philistine, pest, poser, problem-solver, quick study,
    risk-taker, scaredy-cat, scrub, shambles, show-off, showoff, simpleton, slowpoke, softy, space cadet,
    straight shooter, thrill-seeker, troublemaker, waste of space, wizard, life of the party, life and soul,
    open book, no one]
  qualities: [streak, fuse, open mind, big heart, good heart, thick skin, thin skin, sharp tongue, big mouth,
    way with words, two left feet, nerve, self-belief, self-restraint, sense of humor, sense of humour,
    sense of direction, redeeming qualities, timekeeping]

  # These are only named by rules.
  passing: [good, bad, terrible, awful, horrible, great, amazing, awesome, wonderful, fantastic, shitty, shit, crap,
    crappy, weird, strange, odd, gross, silly, cool, calm, positive, serious, dumb, stupid]
  moods: [angry, stressed, stressed out, nervous, overwhelmed, ashamed, lost, alone, desperate, restless, tense,
    drained]
  stances: [serious, positive, confident, crazy, open, jealous, skeptical, sceptical, optimistic, pessimistic,
    determined, committed, dedicated, motivated, responsible, qualified, cool, enthusiastic, clueless, passive,
    cautious, careful, honest, curious, critical, fearful, paranoid, dependent, focused, bitter, sympathetic,
    supportive, grateful, nostalgic, fortunate, lucky, indifferent, biased, blessed]
  plain_types: [morning, night, cat, dog, animal, pet, coffee, tea, beer, wine, city, country, summer, winter, beach,
    movie, book, music, car, computer, sports, food, breakfast, phone, cake, chocolate]
  person_types: [people, numbers, details, detail, ideas, idea, words, family, party, planning, relationship,
    big picture, routine, action, logic, math, team, type a, type b, glass half full, glass half empty, kind of,
    sort of, type of]
  personality_types: [intj, intp, infj, infp, istj, istp, isfj, isfp, entj, entp, enfj, enfp, estj, estp, esfj, esfp,
    empath, night owl, lone wolf, social butterfly, addict, sucker, old soul, late bloomer, black sheep,
    work in progress, creature of habit, amateur, beginner, novice, newbie, survivor, homebody, traditionalist,
    hedonist, individualist, nonconformist, adventurer, explorer, listener, talker, follower, taker,
    jack of all trades, early bird, yes man]
  self_attitudes: [hate, love, like, dislike, loathe, despise, detest, respect, trust, accept, value, doubt, disgust,
    admire, resent, stand, understand, pride, appreciate, adore, rate, cherish, approve, embrace, disappoint]
  self_parts: [self, body, voice, face, looks, appearance, personality, mind, brain, hair, nose, smile, eyes,
    eyebrows, skin, legs, figure, laugh, character, handwriting, accent, teeth, english, grammar, spelling, curves,
    weight, shape, reflection, nature, thinking]
  identities: [religious, christian, muslim, jewish, catholic, atheist, gay, straight, lesbian, bisexual, trans,
    transgender, queer, white, black, asian, american, british, young, old, tall, short, small, big, large, thin,
    skinny, tiny, little, single, married, male, female, grown, adult, real, actual, sick, disabled, deaf, blind,
    poor, rich, wealthy, homeless, first, second, third, last, next, other, only, same, new, different, liberal,
    conservative, busy, professional, academic, right, wrong, one, "1", living, social worker, best friend,
    sweet tooth, proud owner]
  struggles: [procrastinate, overthink, overanalyze, overreact, struggle, obsess, dwell, ruminate, panic, stutter,
    mumble, crave, thrive, strive, sabotage, binge, slack, daydream, zone out, lash out, shut down, freeze up,
    shy away, fit in, get along, space out, bottle up, self harm, isolate, slack off]
  conduct: [work, study, try, help, give, put, put off, forget, lose, fail, quit, give up, avoid, worry, cry, lie,
    apologize, complain, argue, fight, judge, blame, doubt, compare, interrupt, talk, speak, think, feel, care, trust,
    learn, finish, plan, push, waste, spend, screw up, mess up, fuck up, ruin, end up, let, keep, stay, find, know,
    manage, succeed, win, smile, laugh, exercise, stop, treat, act, run, train, practice, practise, leave, volunteer,
    share, cheat, yell, snap, break, second guess, question, assume, expect, complete]
  coping: [focus, concentrate, cope, handle, function, control, trust, relax, connect, communicate, express,
    socialize, talk, commit, motivate, hold, keep, maintain, bring, deal, stick, finish, open up, study, feel,
    accomplish, lie, change, cry, enjoy, approach, fit, care]
  cannot_formulas: [tell, deny, laugh, be, imagine, believe, wait, comment, say, see, speak, thank, agree, blame,
    decide, afford, go, help, listen, find, express, get, read]
  talents: [sing, dance, draw, cook, spell, swim, paint, flirt, multitask]
  changing: [become, be, help, know, able, willing, try, want, need, wish, strive, aim, learn, stop, quit, work,
    struggle, hope, like, hate, love, tired, sick, force, attempt, start, begin, pride, enjoy, keep, end, afraid,
    scared, terrified, pretend, tend, as, have, feel]
  doubting: [afraid, scared, worried, worry, fear, terrified, wonder, doubt, wish, hope, concerned]
  troubles: [fear, fears, habit, habits, emotions, addiction, tendency, tendencies, lack, shell,
    comfort zone]
  inner_life: [life, mind, problem, emotions]
  company: [people, other people, others, anyone, everyone, nobody, stranger, crowd, everybody, anybody, somebody]
  self_treatment: [push, force, blame, punish, beat, compare, judge, criticize, tell, remind, convince, put, let,
    make, bring, stop, keep, hold, isolate, sabotage, hurt, harm, cut, second guess, question, express, control,
    motivate, drive, forgive, catch, lose, distance, shut, sell, challenge, know, love, hate, accept]
  sociable: [avoid, interact, help, hurt, judge, annoy, please, treat, push, dislike, stand, read, understand]
  wellbeing: [good, great, fine, well, okay, ok, alright, all right, fantastic, wonderful, excellent, awesome,
    amazing, terrific, fabulous, superb, splendid, brilliant, lovely, perfect, grand, swell, bad, decent, cool,
    blessed, happy, better, chill, relaxed, terrible, awful]
  circumstances: [sorry, glad, sure, unsure, certain, thankful, grateful, pleased, thrilled, delighted, surprised,
    shocked, amazed, impressed, interested, ready, done, finished, hungry, thirsty, sleepy, ill, drunk, sober,
    pregnant, broke, free, available, aware, familiar, willing, able, unable, home, back, here, there, away, late,
    early, born, based, located, retired, unemployed, employed, divorced, engaged, allergic, fine, okay, ok, alright,
    well]
  plain_verbs: [be, have, think, know, guess, mean, suppose, believe, hope, wish, want, need, like, love, hate, enjoy,
    prefer, dislike, adore, miss, feel, see, hear, understand, agree, disagree, swear, bet, remember, recall, wonder,
    doubt, realize, realise, imagine, assume, suspect, reckon, figure, appreciate, thank, apologize, apologise,
    promise, beg, admit, recommend, suggest, use, own, live, work, drive, wear, eat, drink, sleep, speak, teach,
    study, play, watch, read, listen, come, do, get, go, say, mind, care, donate, plan, look, sound, seem, wanna,
    gotta, dunno, buy, sell, commute, cook, walk, ride, travel, attend, stand, forget, try, vote, support, seek,
    value, regret, admire, bank, shave, book, order, collect, charge, send]
  tastes: [like, love, hate, enjoy, prefer, dislike, adore, need, want, crave, avoid, fear, dread, value, seek,
    believe, care, mind]
  leanings: [people, stranger, crowd, company, party, gathering, attention, spotlight, solitude, alone, small talk,
    conflict, confrontation, argument, order, routine, schedule, rule, mess, clutter, chaos, detail, plan, tidy,
    change, variety, novelty, adventure, excitement, risk, danger, challenge, tradition, unknown, familiar, idea,
    theory, abstract, philosophical, poetry, beauty, charge, control, approval, reassurance, failure, worst, other,
    other people]
  set_ways: [back down, follow through, give in, give up, hold back, open up, speak up, stand out, blend in,
    fall apart, bounce back, calm down, lighten up, mess up, pitch in, show off, take over, tune out, wing, slack off,
    own up]
  days: [monday, tuesday, wednesday, thursday, friday, saturday, sunday, morning, evening, night, week, month, year,
    day]
