# The model-written lists behind a belief's words, dimension and pole. Commas divide the entries.
# Its recipe in training/ copies them into the content model, which is what lingrules reads.
grammar:
  # These end a phrase.
  joiners: >
    and, but, or, nor, yet, because, cause, cuz, though, although, while, whereas, since, which, who, who's, whom,
    when, whenever, if, unless, until, where, plus, however, except, as well as, even though, even if, even when,
    so that, what a, what an
  # These start a phrase about someone or something else.
  others: he, she, they, we, he's, she's, they're, we're, you're, it's, that's, there's, it is, it was, this is
  # What follows these describes the author.
  links: >
    i'm, im, am, be, being, been, was, were, become, became, come across as, come off as, come across, come off,
    coming across as, coming off as, comes across as, comes off as, came across as, came off as, consider myself,
    see myself, think of myself, describe myself, call myself, regard myself, view myself, pride myself on,
    pride myself in, considered myself, as, how, becoming, tend to be more, seem to be more, want to be, need to be,
    should be, wanna be
  # These are links only before a trait word: "feel useless", but not "feel the cold".
  loose_links: >
    feel, feel like, feeling, feeling like, felt, felt like, get, gets, getting, got, gotten, have, has, having, had,
    look, look like, seem, seem like, sound, appear, act, stay, remain, keep, find myself, possess
  # These pass their negation on: "I don't think I'm kind".
  hedges: >
    think, believe, guess, suppose, reckon, say, feel, feel like, felt like, thought, imagine, consider, sure, know,
    admit, realize, realise, claim, seem like, like to think, doubt, wish, it's not that, it's not like
  # These come before the words of a belief, and are no part of them.
  fillers: >
    i, i've, ive, i'd, i'll, a, an, the, to, that, do, did, can, could, will, would, may, might, must, have been,
    have always, have never been, tend to, seem to, more or less, a tad bit, by any means,
    in any way, happen to, very, really, so, too, quite, pretty, super, rather,
    fairly, somewhat, just, also, still, such, more, most, less, least, way, far, much, a bit, a little, a tad, a lot,
    a bit of, a little bit, a little bit of, a lot of, lots of, kind of, sort of, type of, kinda, sorta, somewhat of,
    something of, more of, much of, one of, one of those, one of these, one to, type to, sort to, kind to, person to,
    someone to, fucking, damn, goddamn, hella, lowkey, lol, lmao, haha, tbh, af, ngl, um, uh, honestly,
    frankly, admittedly, overall, at all, all that, both, even, ever, of course, in fact, at least, plenty of, always,
    usually, often, constantly, frequently, regularly, sometimes, generally, typically, normally, occasionally,
    in general, actually, basically, definitely, probably, maybe, perhaps, certainly, simply, truly, totally,
    completely, absolutely, extremely, incredibly, especially, particularly, exactly, literally, seriously, genuinely,
    naturally, mostly, apparently, clearly, obviously, pretty much, almost, nearly, already, now, then, yes, yeah,
    by nature, at heart, at times, total, complete, absolute, utter, any
  # These only look like negators.
  idioms: >
    not only, not just, no doubt, without a doubt, without doubt, without question, nothing if not, nothing short of,
    nothing less than, nothing but, nothing more than, no more than, can't help, can't help but, cannot help,
    cannot help but, couldn't help, couldn't help but, can't believe, cannot believe, can't deny, cannot deny,
    won't deny, don't deny, don't doubt, never doubted, no denying, no wonder, no question, no matter, like it or not,
    believe it or not, more often than not, whether or not, not gonna lie, not going to lie, won't lie, not to brag,
    not to mention, don't know why, never fail to, couldn't be more, could not be more, can't stop, cannot stop,
    never stop, without fail, if i'm being honest, if i'm honest, to be honest, i'll be honest, if not, second to none, never been more, never felt more,
    never been so, never felt so, never been as, never felt as, no shortage of, no lack of, never too
  # Beside those of lexicons/negators.yaml, and every word that ends in n't.
  negators: >
    rarely, seldom, hardly ever, scarcely ever, barely ever, almost never, cannot, dont, cant, wont, aint, didnt,
    doesnt, isnt, nobody, no one, nothing like, not at all, the last person to, the opposite of, lacking, lacking in,
    lack of, little to no, least, by no stretch, less than, devoid of, it's not that, it's not like, far from,
    anything but, nowhere near, no longer, by no means, zero, nothing i do
  # These turn the sense of the words after them: "have trouble relaxing".
  reversers: >
    trouble, difficulty, difficulties, hard time, tough time, difficult time, hard to, difficult to, hard for me,
    difficult for me, impossible to, hard person to, difficult person to, struggle to, struggle with, struggling to, fail to, unable to, incapable of,
    inability to, refuse to, forget to, avoid, dislike, hate, detest, loathe, despise, dread, resist, shun,
    steer clear of, shy away from, stay away from, without, nothing, few, low, poor, bad at, terrible at, awful at,
    horrible at, very little, losing, stopped, suck at, useless at, hopeless at
  # These say that the author falls short of the trait: "I wish I were braver".
  shortfalls: >
    wish, wishing, doubt, need more, want to be, wanna be, need to be, should be, should be more, could be more,
    to be more, to be a more, to be a bit more, to be a little more, to become more, to become a more, on being more,
    on becoming more, at being more, want to become, need to become, long to be, i'd love to be
  lessening: less, insufficiently
  excess: overly, excessively, unduly, needlessly
  difficulties: issues, problems, troubles, difficulties
  # All that the author does, as a subject. Any verb counts as "do": "nothing I write is good".
  deeds: nothing i do, everything i do, whatever i do, anything i do, all i do
  copulas: is, are, was, were, isn't, aren't, seems, seem, remains, remain, feels, has, have, hasn't, haven't
  # These say how much there is of a trait, before it ("quick to blame") or after it ("my patience is endless").
  ample: >
    high, higher, huge, big, enormous, immense, strong, stronger, endless, boundless, limitless, unlimited, infinite,
    vast, deep, intact, unshakeable, unshakable, sky high, through the roof, off the charts, off the scale, constant,
    severe, intense, growing, rock solid, legendary, knows no bounds, in my nature, my strong point, my strong suit,
    my forte, my strength, my default, second nature, my middle name, quick to, prone to, prone to being, apt to,
    inclined to, liable to, likely to, eager to, ready to, willing to, first to, first one to, full of, high in,
    high on, big on, never fails
  scant: >
    low, lower, little, small, tiny, limited, minimal, mild, slight, scant, scarce, nil, nonexistent, non-existent,
    absent, missing, gone, dwindling, fading, rock bottom, in short supply, on the floor, through the floor,
    under control, slow to, reluctant to, unwilling to, unlikely to, hesitant to, loath to, last to, last one to,
    short on, short of, low on, low in, deficient in, wanting in, bereft of
  # These say that a quality is in a bad way, whether it is a virtue or a fault: "a short temper".
  failing: >
    weak, weaker, thin, short, shot, shattered, broken, fragile, brittle, shaky, frayed, in tatters, in pieces,
    in shreds, in ruins, in the gutter, in the toilet, out of control, fails, runs out, wears thin, deserts, wavers,
    falters, crumbles, to be desired
  # Qualities that one is better without, beside those in the list `negative`.
  faults: >
    temper, ego, anxiety, self-doubt, self-loathing, self-hatred, self-pity, self-criticism, shyness, neediness,
    procrastination, perfectionism, forgetfulness, stubbornness, selfishness, insecurities, flaws, faults, failings,
    impulsiveness, impulsivity, clumsiness, indecisiveness, awkwardness, stress, worry, worries, fear, fears, nerves
  people: >
    person, people, guy, guys, girl, girls, man, woman, dude, gal, lady, individual, human, human being, kid, boy,
    chick, bloke, fellow, someone, somebody, one, type, sort, male, female
  # These say little without what follows: "good with names".
  incomplete: >
    good, bad, great, terrible, awful, horrible, capable, incapable, afraid, scared, terrified, hard, difficult, easy,
    better, worse, best, worst, quick, slow, open, full, proud, ashamed, comfortable, uncomfortable, happy, excellent,
    hopeless, useless, amazing, decent, poor, rubbish, crap, shit, lousy, tough, harsh, free, prone, expert, master, pro
  # These are no forms of "numb", "strange" and so on.
  false_forms: >
    number, stranger, opener, cleaner, cooler, fitter, manner, offer, flatter, badder, madder, lower
  # Traits that are neither favourable nor unfavourable, whatever the valence lists say.
  neutral: >
    geek, geeky, nerd, nerdy, sarcastic, blunt, skeptical, sceptical, opinionated, competitive, solitary, weird,
    quiet, introvert, introverted, reserved, private, homebody, picky, extrovert, extravert, traditional,
    old-fashioned, conventional, soft-spoken, ordinary, average
  # Listed words to which the valence lists give the wrong sign, or none.
  favourable: >
    at ease, top notch, spot on, second to none, up to standard, up to scratch, enough, good enough,
    thick skin
  unfavourable: >
    highly strung, high-strung, on edge, a mess, all over the place, lacking, shy, quick temper, hot temper, short fuse,
    thin skin
  prepositions: at, with, of, to, on, for, in, than, about, around, by, from, like, as, into, towards, under

dimensions:
  extraversion high: >
    outgoing, talkative, assertive, energetic, cheerful, sociable, social, extrovert, extravert, extroverted,
    extraverted, gregarious, chatty, chatterbox, bubbly, lively, vivacious, loud, boisterous, outspoken, bold,
    enthusiastic, exuberant, fun, fun-loving, playful, upbeat, cheery, jolly, jovial, charismatic, dominant, forceful,
    people person, social butterfly, party animal, leader, talker, expressive, animated, high energy, peppy, perky,
    spirited, flirty, personable, thrill-seeker, life of the party, rowdy, vocal, uninhibited
  extraversion low: >
    shy, quiet, solitary, socially awkward, awkward, introvert, introverted, reserved, timid, bashful, withdrawn,
    loner, recluse, reclusive, hermit, homebody, wallflower, antisocial, anti-social, asocial, unsociable, private,
    silent, soft-spoken, meek, passive, submissive, unassertive, reticent, taciturn, aloof, socially inept, lone wolf,
    standoffish, closed-off, subdued, inhibited, lethargic, low energy, follower, shut-in, untalkative, retiring
  agreeableness high: >
    kind, honest, loyal, forgiving, patient, modest, nice, caring, compassionate, considerate, generous, gentle,
    helpful, humble, polite, courteous, respectful, sincere, sweet, sympathetic, empathetic, empathic, thoughtful,
    trusting, trustworthy, truthful, understanding, warm, warm-hearted, kind-hearted, good-hearted, big-hearted,
    soft-hearted, loving, affectionate, supportive, selfless, unselfish, altruistic, charitable, giving, cooperative,
    agreeable, accommodating, tolerant, fair, faithful, genuine, nurturing, tactful, diplomatic, gracious, amiable,
    good-natured, good listener, team player, peacemaker, people pleaser, softie, empathy, compassion, kindness,
    patience, integrity, honesty, loyalty, hospitable, benevolent, ethical, obliging, lenient, merciful, tender,
    generosity, tact, tolerance, humility, manners, morals, conscience, forgive
  agreeableness low: >
    rude, selfish, cold, stubborn, distrustful, unkind, mean, cruel, dishonest, disloyal, arrogant, impatient,
    inconsiderate, insensitive, callous, heartless, cold-hearted, uncaring, manipulative, deceitful, liar, cheat,
    cheater, bully, jerk, asshole, bitch, dick, prick, greedy, stingy, spiteful, vindictive, vengeful, petty, hostile,
    argumentative, confrontational, combative, aggressive, abrasive, blunt, harsh, bossy, controlling, judgmental,
    judgemental, cynical, cynic, suspicious, conceited, vain, smug, egotistical, narcissistic, narcissist,
    self-centered, self-centred, self-absorbed, condescending, unforgiving, unfriendly, impolite, disrespectful,
    tactless, obstinate, pig-headed, ruthless, nasty, ungrateful, hypocrite, snob, intolerant, nosy, unfair,
    unsympathetic, unhelpful, uncooperative, disagreeable, boastful, untrustworthy, two-faced, quarrelsome, ego,
    selfishness, arrogance, stubbornness, impatience, greed, vanity, cynicism, dishonesty
  conscientiousness high: >
    hard-working, hardworking, hard worker, tidy, reliable, careful, self-controlled, organised, organized,
    well-organized, disciplined, self-disciplined, diligent, responsible, dependable, punctual, thorough, meticulous,
    methodical, orderly, neat, efficient, productive, ambitious, driven, motivated, determined, dedicated, persistent,
    focused, conscientious, cautious, prudent, industrious, perfectionist, workaholic, planner, overachiever,
    go-getter, neat freak, detail-oriented, goal-oriented, self-control, self-discipline, discipline, willpower,
    motivation, ambition, work ethic, dutiful, systematic, studious, frugal, thrifty, tenacious, precise, prepared,
    determination, dedication, diligence, perseverance, persistence, concentration, attention span, time management,
    timekeeping, punctuality, self-restraint, will power
  conscientiousness low: >
    lazy, messy, forgetful, impulsive, disorganised, disorganized, unorganized, unorganised, untidy, careless,
    sloppy, unreliable, irresponsible, reckless, procrastinator, procrastinate, slacker, slob, quitter, flaky,
    unmotivated, undisciplined, unproductive, unambitious, absent-minded, scatterbrained, inattentive, unfocused,
    distractible, negligent, idle, rash, aimless, chaotic, inconsistent, tardy, couch potato, underachiever,
    laziness, procrastination, inefficient, haphazard, wasteful, undependable, unprepared, slapdash
  neuroticism high: >
    anxious, depressed, moody, angry, insecure, nervous, worried, worrier, neurotic, sad, unhappy, miserable, tense,
    stressed, stressed out, irritable, grumpy, cranky, grouchy, touchy, emotional, oversensitive, hypersensitive,
    thin-skinned, paranoid, fearful, jealous, envious, self-conscious, pessimistic, pessimist, gloomy, temperamental,
    short-tempered, hot-tempered, hot-headed, high-strung, unstable, fragile, overthinker, overthink, worry, panicky,
    jumpy, needy, clingy, suicidal, melancholy, nervous wreck, crybaby, anxiety, temper, overwhelmed, volatile, uptight,
    quick temper, hot temper, short fuse, thin skin,
    highly strung, on edge, anger, jealousy, insecurity, insecurities, self-doubt, paranoia, pessimism, lonely, scared,
    afraid, frightened, terrified, upset, frustrated, hopeless, helpless, numb, empty, restless, uneasy
  neuroticism low: >
    calm, resilient, easy-going, easygoing, content, relaxed, laid-back, laidback, chill, mellow, stable, happy,
    even-tempered, even-keeled, level-headed, composed, serene, secure, carefree, optimistic, optimist, unflappable,
    thick-skinned, thick skin, well-adjusted, happy-go-lucky, at peace, placid, brave, courageous, fearless, cool-headed, self-assured,
    unfazed, stoic, at ease, contented, hopeful, resilience, composure, optimism, courage
  openness high: >
    curious, creative, reflective, open-minded, adventurous, imaginative, artistic, artsy, inventive, innovative,
    inquisitive, philosophical, introspective, original, unconventional, intellectual, dreamer, daydreamer, thinker,
    deep thinker, explorer, free spirit, free-spirited, cultured, broad-minded, creativity, imagination, curiosity,
    contemplative, poetic, experimental, visionary, bookworm, well-read, lifelong learner
  openness low: >
    conventional, unimaginative, traditional, traditionalist, old-fashioned, uncreative, unoriginal, narrow-minded,
    close-minded, closed-minded, unadventurous, incurious, creature of habit, set in my ways, conformist, unartistic,
    literal-minded, stuck in my ways, uncultured, old school
  ability high: >
    intelligent, skilled, smart, clever, bright, brilliant, talented, gifted, genius, competent, capable, skilful,
    skillful, knowledgeable, brainy, expert, proficient, adept, quick learner, fast learner, quick-witted, articulate,
    resourceful, handy, wise, astute, talent, intelligence, well-educated, educated, eloquent, tech-savvy,
    intellect, iq, wit, wisdom, competence, common sense, coordination
  ability low: >
    stupid, clumsy, dumb, idiot, moron, fool, foolish, incompetent, inept, unintelligent, dense, dim, clueless,
    ignorant, talentless, untalented, unskilled, klutz, uncoordinated, slow learner, dumbass, dummy, imbecile,
    tone-deaf, inarticulate, illiterate, inexperienced, noob, airhead, dimwit, uneducated, idiotic, stupidity
  appearance high: >
    attractive, fit, beautiful, pretty, pretty enough, handsome, gorgeous, good-looking, cute, sexy, hot, athletic, muscular,
    stunning, photogenic, in shape, in good shape, in great shape, stylish, toned, decent-looking
  appearance low: >
    ugly, unfit, unattractive, hideous, fat, flabby, scrawny, out of shape, unathletic, plain-looking, chubby, frumpy,
    unphotogenic, homely
  worth high: >
    lovable, loveable, worthy, valuable, worthwhile, love myself, like myself, respect myself, accept myself,
    value myself, proud of myself, good enough, self-esteem, self-worth, self-respect, self-image, self-belief,
    opinion of myself, deserving, matter,
    better than others, better than other people, better than most people, better than everyone
  worth low: >
    worthless, failure, burden, loser, unlovable, unloveable, unworthy, useless, pathetic, inadequate, inferior,
    insignificant, disappointment, hate myself, dislike myself, loathe myself, despise myself, waste of space,
    piece of shit, garbage, trash, unwanted, undeserving, disgrace, self-hatred, self-loathing, unimportant, good for nothing,
    waste of oxygen, lost cause, nobody, amount to nothing
  other: lucky, unlucky, weird, picky, odd, strange, quirky, eccentric, weirdo, normal, ordinary, blessed, fussy, tired,
    exhausted, drained, passionate, sarcastic, cool, competitive, opinionated, boring

# Idioms that settle a belief's dimension and pole when it starts with them. The verb may end in -s or -ing.
conduct:
  extraversion high: >
    speak up, speak out, speak my mind, take charge, take the lead, take the initiative, break the ice, open up,
    make friends, work the room, hold court, steal the show, join in, win people over, let my hair down, crack jokes,
    call the shots, stand up for myself, put myself out there, light up the room, strike up, come alive
  extraversion low: >
    keep to myself, keep myself to myself, keep quiet, keep a low profile, keep my distance, keep my head down,
    keep my mouth shut, clam up, hang back, blend in, say little, say very little, take a back seat, shut people out,
    fade into the background, stay in the background, keep my thoughts to myself, keep my feelings to myself
  agreeableness high: >
    lend a hand, help out, put others first, put other people first, put people first, go out of my way,
    bend over backwards, keep the peace, turn the other cheek, forgive and forget, tell the truth, play fair, give back,
    look out for, look after, get along, get on with people, see the good, see the best, stand up for others,
    meet people halfway, make peace, cheer people up, feel for
  agreeableness low: >
    hold grudges, hold a grudge, bear grudges, bear a grudge, get even, get my own back, get back at, pick fights,
    pick on, make fun of, poke fun at, look down on, put people down, put others down, take advantage of, use people,
    show off, bend the truth, stretch the truth, talk down to, talk over, boss people around, push people around,
    walk all over, find fault, pass judgment, blow my own trumpet, stir up trouble, dig my heels in, rub people up
  conscientiousness high: >
    follow through, see things through, get things done, plan ahead, think ahead, think things through, work hard,
    keep my word, keep my promises, pull my weight, go the extra mile, buckle down, knuckle down, stick at,
    keep at it, stay on top of, meet deadlines, meet my deadlines, tidy up, do my best, give my all, try my best,
    follow the rules, follow instructions, play by the rules, look before i leap, pay attention
  conscientiousness low: >
    give up, put off, put things off, put everything off, cut corners, slack off, goof off, mess around, waste time,
    waste my time, fritter away, drag my feet, drag my heels, do the bare minimum, do the minimum, lose things,
    lose track, lose interest, lose focus, run late, miss deadlines, wing it, throw in the towel, break my promises,
    break promises, go back on, break the rules, break rules, jump the gun, rush into, let things slide, zone out
  neuroticism high: >
    lose my temper, lose my cool, lose my head, lose my nerve, lose sleep, fly off the handle, blow up, flip out,
    freak out, stress out, fall apart, go to pieces, break down, melt down, take things personally, take offence,
    take offense, take everything personally, take things to heart, beat myself up, dwell on, obsess over, lash out,
    expect the worst, assume the worst, fear the worst, second-guess myself, doubt myself, burst into tears, see red
  neuroticism low: >
    keep my cool, keep my head, keep a cool head, keep a level head, keep my temper, keep it together, bounce back,
    shrug off, shrug things off, brush things off, let things go, go with the flow, roll with the punches,
    take things in stride, take things in my stride, take it easy, look on the bright side, hold my nerve
  openness high: >
    think outside the box, try new things, learn new things, keep an open mind, question everything, break the mould,
    break the mold, push boundaries, dream up, embrace change, broaden my horizons, ask questions
  openness low: stick to what i know, play it safe, stay in my comfort zone, follow the crowd, do things the old way
  ability high: catch on, pick things up, figure things out, think on my feet
  ability low: mess up, screw up, mess things up, screw things up, mess everything up, screw everything up
  worth low: >
    put myself down, sell myself short, let everyone down, let everybody down, let people down,
    ruin everything, make a fool of myself

# Words that are no traits, but point to a dimension and pole. The model learns how much they count.
hints:
  extraversion high: >
    party, parties, crowd, crowds, strangers, company, mingle, socialize, socialise, socializing, chat, talk, talking,
    conversation, conversations, friends, spotlight, attention, lead, charge, command, persuade, influence, excitement,
    thrill, thrills, action, busy, energy, laugh, laughing, joke, jokes, joy, smile, gatherings, groups
  extraversion low: >
    alone, solitude, silence, background, sidelines, by myself, to myself, stay home, stay in, hold back, leisurely,
    distance, isolate, withdraw, privacy, seclusion
  agreeableness high: >
    help, helping, trust, forgive, share, comfort, care, sympathize, sympathise, sympathy, donate, volunteer, welcome,
    cooperate, compromise, listen, respect, praise, truth, others, needy, harmony, apologize, apologise
  agreeableness low: >
    insult, argue, fight, fights, yell, shout, lie, lies, deceive, manipulate, exploit, flatter, flattery, boast, brag,
    revenge, grudge, grudges, mock, criticize, criticise, contradict, distrust, suspect, motives,
    belittle, gossip, steal, pressure, quarrel, bicker, squabble, conflict, confrontation, taunt, tease, sneer,
    trick, swindle, gloat, blame, interrupt, threaten, provoke, offend, resent, nag
  conscientiousness high: >
    plan, plans, finish, complete, schedule, order, duty, duties, chores, tasks, work, goals, promises, rules, on time,
    details, prepare, standards, deadline, deadlines, effort, clean, stick to, budget, lists, check, promptly, carefully,
    thoroughly, properly, instructions, obligations, commitments, organise, organize, persevere
  conscientiousness low: >
    mess, clutter, forget, postpone, quit, waste, late, whim,
    impulse, last minute, rush, slack, neglect, shirk, misplace, unfinished, distracted, skip, dawdle, delay, abandon,
    oversleep, squander, hastily, chaos
  neuroticism high: >
    worries, worrying, fear, fears, afraid, panic, stress, upset, irritated, annoyed, mad, cry, blue, mood, moods,
    embarrassed, ashamed, intimidated, threatened, dwell, fret, snap, cravings, binge, guilt, desperate, bothered,
    lose it, shame, complain, rattled, brood, ruminate, agonise, agonize, troubled, flustered, blush, sulk, overreact,
    rehearse, nerves, tears, regret
  neuroticism low: relax, cope, cool, ease, comfortable, steady, peace, stride
  openness high: >
    art, arts, poetry, music, museums, beauty, nature, ideas, theories, theoretical, abstract, philosophy, fantasy,
    daydream, imagine, reflect, wonder, explore, variety, change, changes, new, novelty, learn, learning, books,
    reading, complex, cultures, travel, experiment, invent, emotions, feelings, meaning
  openness low: routine, routines, tradition, traditions, familiar, habit, same, convention, conventions, predictable
  worth high: myself, who i am, worth, deserve, belong
