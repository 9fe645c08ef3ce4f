# The model-written words from which traits.py builds the trait and valence lists, by list and valence.
traits:
  positive: >
    above-average accepting accommodating accomplished active adaptable adept adequate admirable adorable
    adventurous affable affectionate agile agreeable alert alluring altruistic amazing ambitious amiable amicable
    amusing analytical approachable articulate artistic assertive astute athletic attentive attractive authentic
    awesome badass balanced beautiful benevolent best bold brainy brave bright brilliant bubbly calm candid capable
    carefree careful caring charismatic charitable charming cheerful cheery chill chivalrous classy clean
    clear-headed clever collected committed communicative compassionate competent composed confident conscientious
    considerate consistent content cool cooperative coordinated cordial courageous courteous crafty creative
    cultured cute daring decent decent-looking decisive dedicated dependable deserving desirable detail-oriented
    determined devoted diligent diplomatic disciplined discreet down-to-earth driven dutiful dynamic earnest
    easy-going easygoing educated effective efficient elegant eloquent empathetic empathic empowered encouraging
    energetic engaging enterprising entertaining enthusiastic ethical even-tempered excellent exceptional
    experienced expressive extraordinary fabulous fair faithful family-oriented fantastic fashionable fearless fit
    flexible fluent focused forgiving forthright free-spirited friendly frugal fulfilled fun fun-loving functional
    funny generous genial gentle genuine gifted giving goal-oriented good good-hearted good-looking good-natured
    goodlooking gorgeous graceful gracious great gregarious grounded handsome handy happy happy-go-lucky
    hard-working hardworking hardy healthy helpful high-functioning hilarious honest honorable honourable hospitable
    humble humorous idealistic imaginative impartial incredible independent industrious ingenious innovative
    inquisitive insightful inspiring intellectual intelligent interesting intuitive inventive jolly jovial joyful
    kind kind-hearted knowledgeable laid-back laidback level-headed light-hearted lighthearted likable likeable
    literate lively logical lovable loveable lovely loving loyal mature mellow methodical meticulous mindful modest
    moral motivated neat nice noble non-judgmental nonjudgmental nurturing objective observant open open-minded
    optimistic orderly organised organized original outgoing outstanding passionate patient peaceful perceptive
    perfect persevering persistent personable persuasive playful pleasant poised polite popular positive powerful
    practical pragmatic precise presentable pretty principled proactive productive professional proficient prudent
    punctual qualified quick quick-witted rational realistic reasonable reflective relaxed reliable resilient
    resolute resourceful respectable respectful responsible romantic sane savvy secure self-assured self-aware
    self-confident self-disciplined self-motivated self-reliant self-sufficient selfless sensible sexy sharp sincere
    skilful skilled skillful smart sociable social sophisticated special spontaneous sporty stable steadfast steady
    straightforward strong strong-minded strong-willed studious stylish successful superior supportive sweet
    sympathetic tactful talented tech-savvy tenacious thick-skinned thorough thoughtful thrifty tidy tolerant tough
    trusting trustworthy truthful unafraid unbiased understanding unique unselfish upbeat useful valuable versatile
    vibrant virtuous vivacious warm warm-hearted welcoming well-adjusted well-behaved well-educated well-liked
    well-mannered well-organized well-read well-rounded well-spoken well-versed wholesome wise witty wonderful
    worthwhile worthy youthful acceptable computer-literate fortunate hip important in-control irresistible
    overqualified photogenic remarkable risk-averse self-taught smooth stunning suave well-groomed
  negative: >
    abnormal abrasive absent-minded absentminded abusive aggressive aimless aloof annoying anti-social antisocial
    anxious apathetic argumentative arrogant atrocious avoidant awful awkward bad below-average belligerent biased
    bigoted bitchy bitter bland boastful boring bossy brash bratty broken callous careless childish clingy
    close-minded closed-minded closed-off clueless clumsy cocky codependent cold cold-hearted combative complacent
    compulsive conceited condescending confrontational controlling cowardly cranky crap crappy crazy creepy critical
    crude cruel cynical damaged deceitful defective defensive deficient delusional demanding dense dependent
    depressed depressive despicable destructive difficult dim directionless disagreeable disgusting dishonest
    disloyal dismissive disorganised disorganized disrespectful distant distractible distrustful ditzy domineering
    dramatic dreadful dull dumb dysfunctional egocentric egotistical emotionless empty envious erratic evil fake
    fearful feeble fickle flaky flawed flighty foolish forgetful forgettable fragile frail fucked-up fussy gloomy
    greedy gross grouchy grumpy gullible harsh hateful heartless helpless hideous high-maintenance high-strung
    hopeless horrendous horrible horrid hostile hot-headed hot-tempered hypersensitive hypocritical idiotic ignorant
    illiterate illogical immature immoral impatient impolite impractical impulsive inadequate inarticulate
    inattentive incapable incompetent inconsiderate inconsistent indecisive ineffective inefficient inept
    inexperienced inferior inflexible insane insecure insensitive insignificant insufferable intimidating intolerant
    irrational irresponsible irritable irritating jaded jealous judgemental judgmental lame lazy lonely loud lousy
    malicious manipulative materialistic mean mediocre meek melodramatic messed-up messy misanthropic miserable
    moody naive narcissistic narrow-minded nasty naïve needy negative neglectful neurotic nosy numb oblivious
    obnoxious obsessive obstinate out-of-shape overbearing overconfident overcritical overemotional oversensitive
    paranoid passive passive-aggressive pathetic pessimistic petty picky pitiful pompous possessive powerless
    prejudiced pretentious prideful pushy racist rash rebellious reckless reclusive repulsive resentful rigid
    rotten rubbish rude rusty ruthless sad scatterbrained screwed-up secretive self-absorbed self-centered
    self-centred self-conscious self-critical self-destructive self-loathing self-obsessed self-righteous selfish
    sexist shallow shit shitty short-sighted short-tempered sloppy slow smug sneaky snobbish snobby spineless
    spiteful spoiled spoilt standoffish stingy stubborn stuck-up stupid suicidal superficial tactless talentless
    temperamental terrible thin-skinned thoughtless timid tone-deaf touchy toxic ugly unambitious unappealing
    unapproachable unassertive unathletic unattractive unbalanced uncaring uncharismatic unconfident uncool
    uncoordinated uncreative undateable undeserving undesirable undisciplined uneducated unfair unfit unfocused
    unforgiving unfriendly unfulfilled unfunny ungrateful unhappy unhealthy unimaginative unimportant unintelligent
    uninteresting unkind unlikable unlikeable unlovable unloveable unloved unlucky unmotivated unobservant
    unoriginal unorganised unorganized unpleasant unpopular unproductive unprofessional unqualified unreasonable
    unreliable unremarkable unskilled unsociable unsocial unstable unsuccessful unsympathetic untalented untidy
    untrustworthy unwanted unworthy uptight useless vain vengeful vicious vindictive vile violent volatile
    vulnerable wasteful weak weak-minded weak-willed whiny wicked withdrawn worst worthless wretched cursed
    expendable irrelevant meaningless ruined unemployable unbearable
  neutral: >
    academic artsy asocial average bashful blunt bookish casual cautious cerebral chatty cheap cheeky competitive
    complex complicated conventional cuddly deep detached direct dominant dorky dreamy eccentric emotional excitable
    extraverted extroverted feisty feminine flirtatious flirty frank geeky girly goofy guarded hands-on headstrong
    hyper hyperactive impressionable intense introspective introverted low-key low-maintenance manly masculine
    mischievous musical nerdy non-confrontational normal nostalgic odd old-fashioned opinionated ordinary outdoorsy
    outspoken perfectionistic philosophical private protective quiet quirky reserved sarcastic sassy sceptical
    self-deprecating sensitive sensual sentimental serious sheltered shy silly simple skeptical soft-spoken solitary
    squeamish stoic strange strict submissive superstitious talkative touchy-feely unconventional unemotional
    unpredictable weird wild spiritual patriotic tomboyish unusual verbose wordy
trait_nouns:
  positive: >
    achiever angel badass catch champion expert genius gentleman go-getter goddess hard-worker hero leader legend natural
    optimist overachiever prodigy rockstar role-model romantic saint self-starter star success survivor sweetheart
    team-player visionary whiz winner
  negative: >
    airhead arsehole ass asshole bastard bigot bitch bore brat bully bum burden cheapskate cheat cheater clown
    control-freak coward creep crybaby cunt cynic degenerate dick dickhead dipshit disappointment disaster disgrace
    doormat douche douchebag dumbass dummy dunce embarrassment failure fake flake fool fraud freak fuck-up fuckup
    garbage glutton goof grouch grump hoarder hothead hypochondriac hypocrite idiot imbecile imposter impostor jackass
    jerk joke klutz liar lightweight loser lowlife manchild mess misanthrope misfit monster moron narcissist
    nobody nuisance outcast over-thinker overthinker parasite people-pleaser pessimist phony pig pleaser prick
    procrastinator prude psycho psychopath pushover pussy quitter recluse scatterbrain screw-up screwup scum scumbag
    shit shut-in slacker slob sloth slut snob sociopath sucker trainwreck trash twat underachiever waste weakling
    weirdo bother creeper danger pervert shithead whiner wimp workaholic worrier worrywart wreck wuss
  neutral: >
    amateur ambivert beginner bookworm chatterbox daredevil daydreamer doer dork dreamer extravert extrovert fighter
    flirt geek giver goofball hermit homebody idealist introvert loner minimalist nerd newb newbie noob novice oddball
    perfectionist pragmatist realist rebel sceptic skeptic softie stickler thinker tomboy wallflower
qualities:
  positive: >
    abilities ability ambition ambitions appeal aptitude assertiveness attention-span backbone brains
    capacity character charisma charm common-sense compassion competence composure concentration confidence
    conscience coordination courage creativity curiosity dedication determination dignity diligence discipline drive
    empathy endurance ethic ethics flair focus fortitude generosity gift grasp grit guts honesty humility humor
    humour imagination initiative insight instinct instincts integrity intellect intelligence intuition iq judgement
    judgment kindness knack loyalty manners maturity memory morals motivation optimism passion patience perseverance
    persistence potential purpose resilience restraint rhythm self-awareness self-confidence self-control
    self-discipline self-esteem self-image self-respect self-worth skill skills stamina strength strengths tact
    talent talents tolerance will-power willpower wisdom wit work-ethic worth
  negative: >
    anger apathy arrogance awkwardness clumsiness cowardice cynicism failings faults flaw flaws greed ignorance
    immaturity impatience impulsiveness impulsivity inability inadequacies inadequacy incompetence indecision
    indecisiveness inexperience insecurities insecurity jealousy laziness loneliness naivety neediness negativity
    paranoia perfectionism pessimism procrastination self-doubt self-hatred self-loathing selfishness shortcomings
    shyness stubbornness stupidity temper ugliness vanity weakness weaknesses weirdness worthlessness
  neutral: >
    attitude demeanor disposition ego extroversion introversion mindset personality pride sensitivity temperament
# Passing feelings, formulas and words for things, which lie near the traits but must not join them.
not_traits:
  positive: >
    appreciative comfortable delighted eager ecstatic elated excited glad grateful hopeful overjoyed proud thankful
    thrilled
  negative: >
    afraid angry apprehensive ashamed bored desperate disappointed distraught doubtful embarrassed frustrated furious
    guilty hesitant mad nervous reluctant scared sick sorry tired uncomfortable uneasy unsure upset wary worried wrong
  unrated: >
    accessible accountable accurate addictive advantageous affective affordable agoraphobic ambivalent anonymous
    apolitical autistic averse believable beneficial catchy convenient dark dirty disconnected disinterested diverse
    downright easy enjoyable expensive faulty fast futile goddamn hard harmful ideal impossible impotent individual
    inexpensive informative innocent interpersonal intimate ironic isolated lacking less little mannered meaningful
    neutral painful personal plain poor profitable prone proper random real restless rich risky rough safe
    satisfactory schizophrenic serviceable silent sober soft solid stereotypical stressful subjective suitable super
    suspicious timely tricky true typical understandable unexpected uninterested unprepared unsafe usual vital worse
    devout human
    able accustomed aware certain conscious curious familiar fond hungry interested keen okay ok ready sleepy
    speechless sure unable unaware uncertain unfamiliar unwilling willing
# Words that only carry valence.
other:
  positive: better excel rock thrive
  negative: fat give-up low mess-up put-off slack-off procrastinate overthink overreact
