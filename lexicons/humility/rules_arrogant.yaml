# Rules for the six arrogant codes. docs/humility.md explains the patterns.
format: 2

words:
  you_are: [you are, you sound, you seem, you look, you must be, you are being, you sound like, you seem like,
    you seem to be, makes you, makes you look, makes you sound, you would have to be, you are acting like]
  epithet: [little, fucking, damn, goddamn, complete, total, absolute, utter, massive, huge, big, real, bloody]
  creed: [religion, religions, islam, christianity, judaism, hinduism, buddhism, mormonism, catholicism,
    paganism, atheism, feminism, liberalism, conservatism, socialism, communism, capitalism, veganism]
  authority: [the bible, the quran, the qur'an, scripture, the scriptures, the torah, the church, god's word,
    the word of god, the science, the law, the constitution, the facts, the evidence]

rules:
  # Displays absolutist language
  - id: dal_only_truth
    reason: The author allows only one truth or one way.
    code: DAL
    pattern:
      phrases:
        - (the only|only one) true/right/correct/real/valid/acceptable/possible/logical/rational _
        - the one true _
        - is/are the only way/truth/path/answer/solution/explanation
        - the only way/path to <deity>/heaven/salvation/paradise
        - there is (only one|no other) god/truth/way/path/answer/explanation
        - the true religion/faith/church/god
        - (only through <deity>/faith/him|no salvation|(apart from|without) <deity> [,] there (is|can be) no)
        - (in|through|by) <deity>/faith/grace alone
        - there is no other $
        - jesus/christ is (lord|god|king|the way/truth/answer)
      except: if ... only
      sentence: statement
    matches: ["This is the only correct reading."]
    rejects: ["This is not the only correct reading.", "They claim it is the only true church."]
  - id: dal_is_the_truth
    reason: The author declares a position to be fact or truth itself.
    code: DAL
    pattern:
      phrases:
        - (is|its|are) [just/simply] (the [absolute/objective/ultimate/plain] truth|a [simple/plain/proven/scientific/known] fact|facts) (,|$|and|that)
        - absolute/objective/eternal/ultimate/undeniable/irrefutable/indisputable truth/fact/facts/proof
        - <authority> is [<intensifier>] true/perfect/infallible/inerrant/clear/settled
        - is the [literal/perfect/true/inspired] word of <deity>
        - facts are facts
      sentence: statement
    matches: ["It's a fact, whatever you feel."]
    rejects: ["Some say it's a fact."]
  - id: dal_beyond_doubt
    reason: The author rules out doubt or debate.
    code: DAL
    pattern:
      - (there is [absolutely] no|beyond [any/all]|without [a/any]) [shadow of a] doubt/denying/dispute
      - there is [absolutely] no (question|debate|in between|middle ground|gray/grey area)
      - (not up for|not open to|not a matter of) debate/discussion/interpretation/opinion
      - undeniably/unquestionably/indisputably/irrefutably/unequivocally/categorically/undeniable/indisputable/irrefutable/non-negotiable
      - (we|i) know for (a fact|certain)
      - is/are 100 "%" true/false/wrong/right/correct/certain/real
    matches: ["That is not up for debate."]
    rejects: ["It is up for debate."]
  - id: dal_full_stop
    reason: The author closes the claim with a formula of finality.
    code: DAL
    pattern:
      - (^|,) (period|full stop|end of story/discussion|case closed|simple|fact|no exceptions|[not] ever) $
      - (plain and simple|pure and simple|[as] simple as that|it is that simple|no ifs|no matter what anyone/you/they say/says/think/thinks)
      - always (has been|was) [,] [and] always will
      - never [has] [_] [,] and never will
      - (, always has been $|whether you like/believe/accept it or not|that is just (how|the way) it is)
    matches: ["Cheating is cheating. Period."]
    rejects: ["It was a long period."]
  - id: dal_flatly_wrong
    reason: The author calls something wrong or right without any qualification.
    code: DAL
    pattern:
      phrases:
        - objectively/absolutely/inherently/always/plain/flat-out/factually/demonstrably/patently/fundamentally wrong/false/evil/immoral/incorrect/bad/sinful/superior
        - (never|in no way|under no circumstances) [be] ok/okay/acceptable/justified/permissible/allowed
        - there is no excuse/justification for
      sentence: statement
    matches: ["Lying is always wrong."]
    rejects: ["Lying is not always wrong."]
  - id: dal_condemns
    reason: The author pronounces a verdict of sin, heresy or damnation.
    code: DAL
    pattern:
      phrases:
        - is/are [<intensifier>/clearly] [a/an] [grave/major/mortal] sin/<condemnation>
        - (will|are going to|shall) (go to|burn in|end up in|rot in) hell
        - is/are going [straight] to hell
        - (will not be saved|will be damned/condemned/punished)
        - false god/gods/religion/religions/prophet/prophets/teaching/teachings/doctrine/gospel/teacher/teachers
      except: [if/whether/that/think/believe ... is/are, if/whether/that/think/believe ... will]
      sentence: statement
    matches: ["Gambling is a grave sin."]
    rejects: ["Is gambling a sin?"]
  - id: dal_authority_says
    reason: The author treats an authority as settling the matter.
    code: DAL
    pattern:
      phrases:
        - <authority>/<deity> clearly/explicitly/plainly/strictly says/states/teaches/forbids/forbade/condemns/bans/prohibits/shows
        - <authority>/<deity> makes it [<intensifier>] clear
    matches: ["The law explicitly bans it."]
    rejects: ["The law may ban it."]
  - id: dal_settles_existence
    reason: The author settles a question of ultimate belief by assertion.
    code: DAL
    pattern:
      phrases:
        - (^|,|because|but) [<opener>] there is (no|one) god/afterlife/heaven/hell/soul
        - (^|,|because|but) god/hell/heaven (does not exist|is [not] real|exists $)
      sentence: statement
    matches: ["There is no afterlife."]
    rejects: ["Perhaps there is no afterlife."]
  - id: dal_either_or
    reason: The author allows two positions and nothing between them.
    code: DAL
    pattern:
      - (you either|either you) ... ... [,] or you (do not|are not) $
      - you can not be a/an [_] <identity> and
      - the only thing that matters/counts
    matches: ["You either believe it or you don't."]
    rejects: ["Either you ring or I do."]
  - id: dal_verdict
    reason: The author passes a moral verdict as a plain statement.
    code: DAL
    pattern:
      phrases:
        - ^ [<opener>] _ [_] is/are [strictly] murder/theft/evil/wrong/immoral/forbidden/unacceptable/unnatural ,/$
      except: (what|something|this|that|it|you|they|he|she|guy) is/are wrong
      sentence: statement
    matches: ["Hunting is murder."]
    rejects: ["I feel that hunting is murder."]
  - id: dal_obviously
    reason: The author presents a claim as obvious.
    code: DAL
    pattern:
      phrases: ["(it is|its) [<intensifier>] clear/obvious that", "is/are [not] <certainty>", "the obvious $"]
      sentence: statement
      weak: yes
    matches: ["The verdict is obviously unjust."]
    rejects: ["The sky is clear."]
  - id: dal_speaks_for_authority
    reason: The author states flatly what a higher authority wants or will do.
    code: DAL
    pattern:
      phrases:
        - <authority>/<deity> commands/commanded/forbids/demands/requires/condemns/hates/wants/created
        - (god's law/word/will/commands/commandments/design|the word of god|the truth of|the enemy|judgment day|day of judgment)
      sentence: statement
      weak: yes
    matches: ["Scripture demands it."]
    rejects: ["The job demands it."]
  - id: dal_flat_doctrine
    reason: The author opens with an article of faith, stated as plain fact.
    code: DAL
    pattern:
      phrases: ^ [<opener>] [,] <deity>/<authority> is/will/has/can/does/did/gave/made/died/knows/says/teaches
      sentence: statement
      weak: yes
    matches: ["Scripture teaches otherwise."]
    rejects: ["I think scripture teaches otherwise."]
  - id: dal_must
    reason: The author lays down what everyone has to do or believe.
    code: DAL
    pattern:
      phrases:
        - you/we/everyone/<group> must [not] _
        - (^|need to|have to|just|and) repent/obey/submit
      except: must be/have/feel
      sentence: statement
      weak: yes
    matches: ["We must obey."]
    rejects: ["You must be tired."]
  - id: dal_no_exception
    reason: The author speaks without exception.
    code: DAL
    pattern:
      phrases:
        - (every single|absolutely no/nothing/everything|whatsoever|will never|can never|will always|is always|is impossible)
        - (nothing but|nothing more than|by definition|the truth is|there is no such thing as|there are only two)
      sentence: statement
      weak: yes
    matches: ["It will never work."]
    rejects: ["It may not work."]

  # Closed to diverse perspectives
  - id: cdp_will_not_budge
    reason: The author says that nothing could move them.
    code: CDP
    pattern:
      - (nothing|no one|nobody|no amount of) ... ... change/convince/persuade/shake my/me
      - (never|can not|will not|not going to) [ever] (change my mind/<viewpoint>|convince/persuade me)
      - i (will never|refuse to|can never) accept/believe/agree/support/respect/listen/consider/see/acknowledge
      - i am sticking to/with my
    matches: ["Nothing you say will change my mind."]
    rejects: ["Something may change my mind."]
  - id: cdp_does_not_care
    reason: The author says that other views are of no interest.
    code: CDP
    pattern:
      - (i|^) [<adverb>] (do not [<adverb>]|could not) care [less] (what|about your/their/the|if you|how/who you|$)
      - (i|^) [<adverb>] do not give a shit/fuck/damn/crap
      - (i am not [at all|all that|really]|i have no) interested/interest in ... <viewpoint>/<argument>/debating/hearing/arguing/what/it
      - (does not matter what you/they/anyone|(nobody|no one|who) (asked $|asked you|cares what))
      - your <viewpoint> (is irrelevant/worthless/invalid|does not matter/count|means nothing)
    matches: ["I don't care what the critics say."]
    rejects: ["I care what the critics say."]
  - id: cdp_ends_talk
    reason: The author breaks the discussion off.
    code: CDP
    pattern:
      - (i am|we are) [_] done (here|with you/this|talking|arguing|trying|replying|responding|$)
      - (not going to|will not|refuse to|not even going to|am not) [even] [be] bother/bothering/respond/responding/reply/replying/argue/engage/engaging/debate/dignify/entertain/waste/wasting/discuss/answering/click
      - (no point/use/sense|pointless|useless|futile|not worth) [in/to] [trying to] arguing/talking/debating/discussing/continuing/responding/listening/argue/talk/debate/hearing/reading
      - (waste|wasting|not worth) [of] [any more] my time/energy/breath
      - nothing [more/left/else/further] to discuss|nothing more/left/further to say
      - (blocking/block you|stopped reading|this conversation/discussion is over|my last/final reply/response)
    matches: ["I'm done arguing.", "There's no point debating this."]
    rejects: ["I'm done with the dishes."]
  - id: cdp_silences
    reason: The author tells others to be quiet or to leave.
    code: CDP
    pattern:
      - (shut [the fuck/hell] up|stfu|gtfo|stop talking/posting/replying)
      - (^|,|just|please) (go away|get out|get lost|go back to)
      - (take|keep) your ... (elsewhere|somewhere else|to yourself|away)
      - (has|have) no place in/here
      - (not welcome here|do not belong here|^ deal with it $)
    matches: ["Take your theories elsewhere."]
    rejects: ["Take your coat."]
  - id: cdp_writes_off
    reason: The author writes off a whole creed or all rival views.
    code: CDP
    pattern:
      phrases:
        - (all [other]|every [other]|any other|other|organized|their) <tradition>/<viewpoint> is/are [just/all/simply] [a] false/wrong/lies/fake/evil/made-up/<dismissive_noun>
        - <creed> is [just/all/simply] [a] false/wrong/lie/fake/evil/myth/<dismissive_noun>/<menace>
        - (anyone/everyone/people who|whoever) disagrees/disagree/thinks/think/believes/believe/says/say ... ... is/are [<adverb>/either] [a/an] wrong/lying/<stupid>/<immoral>/<insult_noun>
        - no sane/rational/reasonable/intelligent/thinking/true/real person/<identity>/one
        - (not|are not|is not) [a] real/true <group>/<identity>
        - (all|completely|entirely|just) made up
      sentence: statement
    matches: ["All other schools are wrong.", "No sane person would vote for it."]
    rejects: ["Not all other schools are wrong."]
  - id: cdp_will_not_listen
    reason: The author declines to give a view or its holders a hearing.
    code: CDP
    pattern:
      - i have no/zero/little time/respect/patience/tolerance for
      - (i am|^) not (reading|watching|clicking|listening to) all/that/your/this
      - why would/should i/anyone listen/care/bother
      - i (can not|do not|will not) take ... seriously
      - (do not bother (replying|responding|with)|^ blocked $|^ not interested $|nothing to debate/discuss)
    matches: ["I have no patience for that school of thought."]
    rejects: ["I have no time today."]
  - id: cdp_warns_off
    reason: The author wants a view avoided or suppressed.
    code: CDP
    pattern:
      phrases:
        - (stay|keep|run) [far] away from that/those/this/them/such/any <tradition>/people/teachings/group/stuff/$
        - (<creed>|<tradition>|<viewpoint>|teachings|books) ... should/must be banned/abolished/avoided/illegal/outlawed/eradicated/destroyed
        - do not waste your time with/on
        - (that|this) is not [real/true] <creed> ,/$
        - their/those/these/such <viewpoint>/teachings/doctrines/ideas are [<adverb>] false/wrong/dangerous/lies
      sentence: statement
    matches: ["Such ideas are dangerous."]
    rejects: ["Such ideas are common."]
  - id: cdp_just_wrong
    reason: The author declares the other side wholly wrong.
    code: CDP
    pattern:
      - (you are|they are|that is|this is) just/simply/completely/plain/dead/totally/all/entirely (wrong|false|incorrect|mistaken|not true)
      - (could not be more wrong|blatantly false|i am right and you)
      - i do not have/need/want to respect/listen/hear/watch/refute/tolerate [to] you/your/their/them
    matches: ["You are simply wrong."]
    rejects: ["You may be wrong."]
  - id: cdp_calls_it_heresy
    reason: The author brands a view or its holders as outside the fold.
    code: CDP
    pattern:
      phrases:
        - is/are/its [<adverb>/all] [a] heresy/heretic/heretics/heretical/apostate/blasphemy/blasphemous/unbiblical/misguided/deceived/cult/cults
        - (these|those|such|this|that) heresy/heretics/heretical/apostate/blasphemy/blasphemous/unbiblical/cult
      sentence: statement
    matches: ["Their teaching is heretical."]
    rejects: ["He was tried for heresy."]
  - id: cdp_flat_denial
    reason: The author rejects a view with a bare denial.
    code: CDP
    pattern:
      phrases:
        - ^ [lol] [,] (no|nope|nah|wrong|false|incorrect|absolutely not) $
        - (you are|that is|this is) (false|wrong|incorrect|not true)
      weak: yes
    matches: ["Nope."]
    rejects: ["No trains run today."]
  - id: cdp_shuns
    reason: The author warns people off a view or its holders.
    code: CDP
    pattern:
      phrases:
        - (stay away from|do not listen to|ignore them|should be banned/illegal/silenced)
        - heresy/heretic/heretics/heretical/heterodoxy/apostate/misguided/deceived/cult
    matches: ["Don't listen to them."]
    rejects: ["Listen to them."]

  # Condescending attitude
  - id: ca_you_do_not_understand
    reason: The author tells the reader that they do not understand.
    code: CA
    pattern:
      phrases:
        - you [<adverb>/apparently/evidently] (do not|can not|fail to|did not) [<adverb>] [seem to] understand/grasp/comprehend/(get it)
        - you [<adverb>] have [absolutely] no/zero idea/clue/understanding/concept/grasp
        - you [<adverb>] (know nothing|do not know what you are talking/saying|have a lot/much to learn)
        - you clearly/obviously/apparently/evidently (do|did|have|can|are) not/never/no
        - if you can not [even] see/understand/figure/tell
        - (missing|missed|miss) the/my [entire/whole] point
        - (over your head|your ignorance|your lack of|your inability|your failure to)
      except: if/when you do not understand
    matches: ["You obviously have no idea how it works."]
    rejects: ["If you don't understand, ask me."]
  - id: ca_go_learn
    reason: The author sends the reader off to learn the basics.
    code: CA
    pattern:
      - (educate yourself|do your [own] research|do some [_] research|learn [how] to read|look it up|google it|read a book|use your brain/head)
      - (^|,) [please/maybe] (try|go) reading/read/learn/thinking/study
      - reading comprehension
      - (did|have|can|do) you (even|not|actually) [bother] [to] read/look/watch/know/understand/listen
      - you [<adverb>] (did|have) not [<adverb>] read
      - (can you read $|not paying attention|^ [try to] (keep up|pay attention) ,/$)
    matches: ["Educate yourself.", "Did you even read it?"]
    rejects: ["I read it twice."]
  - id: ca_spells_it_out
    reason: The author presents the matter as too simple to need explaining.
    code: CA
    pattern:
      - (spell it/this out|dumb it/this down|rocket science|newsflash|news flash|hate to break it|duh|no shit)
      - (not|so) [that/so] hard/difficult to understand/grasp/comprehend
      - (it is|its) [really] not (that hard/difficult/complicated|complicated $)
      - (i have to explain this|for your information|that is not how ... works|anyone with a/an basic/ounce/shred/brain)
      - you do realize/realise/know/understand
      - (basic|simple) logic/biology/economics/math/science
      - (how are you not|what part of ... do you not|how many times do i|let that sink in|half a brain)
    matches: ["You do realise that it's a novel?"]
    rejects: ["I do realise that."]
  - id: ca_incredulous
    reason: The author asks a question to show disbelief in the reader.
    code: CA
    pattern:
      phrases:
        - are you [_] (kidding|serious|joking|high|drunk|blind|trolling|for real)
        - how do/can/could people/anyone/you [<adverb>/possibly] believe/think
        - (do|are|did) you seriously/really/honestly/actually think/believe/saying/suggesting/trying/going/that/not
        - what/why/how/where/who (the fuck/hell|on earth)
        - ^ [<opener>] [,] (seriously [<familiar_address>]|really <familiar_address>) $
        - (what are you [even] talking/on about|why are you even|do you even)
      sentence: question
    matches: ["Are you kidding me?"]
    rejects: ["Are you coming?"]
  - id: ca_ridicules_idea
    reason: The author calls an idea stupid or absurd.
    code: CA
    pattern:
      - (that|this|it|which|argument|claim|idea|logic|comment|post|statement) is [<intensifier>] [<intensifier>/such] [a/an/the] [most] <dismissive>
      - <dismissive>/terrible [fucking] <argument>/thing/notion/take/belief/beliefs/generalization
      - your [_] <dismissive>
      - (you|that|this|<argument>) [still] (makes|make) (no|zero|absolutely no) sense
      - ^ ([how/so/just] <dismissive>|what a joke) $
      - is/are [all] just/simply/plain/utterly/so/fucking <dismissive>
    matches: ["What a ridiculous argument."]
    rejects: ["It is not a ridiculous argument."]
  - id: ca_calls_it_nonsense
    reason: The author writes something off as nonsense.
    code: CA
    pattern:
      - (is|are|its|this|that|such|your|their|of|pure|total|complete|utter|all|with the) [_] <dismissive_noun>
      - ^ <dismissive_noun> ,/$
    matches: ["That is utter drivel."]
    rejects: ["Put the rubbish out."]
  - id: ca_mocks_belief
    reason: The author uses a mocking name for what others hold dear.
    code: CA
    pattern:
      - sky/magic/magical/invisible/imaginary daddy/fairy/wizard/friend/man/book
      - (bronze age|iron age|goat herders|fairy tale/tales|tin foil|tinfoil|kool-aid|kool aid|echo chamber|sheeple)
    matches: ["Go ask your imaginary friend."]
    rejects: ["Go ask your friend."]
  - id: ca_brush_off
    reason: The author uses a stock put-down.
    code: CA
    pattern:
      - (nice try|try again $|try harder|grow [the fuck] up $|get over it/yourself|get a life/grip/clue/hobby|get real ,/$|give me a break|spare me|oh please|cry me a river|cry more|wake up ,/$/people)
      - (good luck with that|whatever helps you|keep telling yourself|whatever you say|cool story|sweet summer child|bless your heart|how cute|that is cute/adorable|touch grass)
      - (^|,) (sigh|yawn|facepalm|smh|calm down)
      - (proving|prove/proved/proves) my point
      - (🙄|🤡|🤦|"/s")
    matches: ["Nice try.", "Sure, that will work /s"]
    rejects: ["Children grow up fast."]
  - id: ca_sarcasm
    reason: The author uses a stock opening for sarcasm.
    code: CA
    pattern:
      - (it is|its) almost (like|as if/though)
      - (^|,) oh [,] (look|sure|wait|so you|you mean/think/poor|yes because|good)
      - ^ (yeah|right|sure) [,] because
      - (let me guess|i bet you think/believe|funny how|^ you would think|last time i checked|imagine thinking/believing/being|how convenient|ah yes|gee ,|yeah right)
    matches: ["It's almost as if prices matter."]
    rejects: ["It's almost noon."]
  - id: ca_scolds
    reason: The author scolds the reader for how they argue.
    code: CA
    pattern:
      - (^|,|please|just|you) stop/quit [fucking] (whining|crying|pretending|dodging|being|acting|making|lying|spreading|putting words|with the/your)
      - you are [<adverb>] (ignoring|dodging|deflecting|whining|pretending|grasping|projecting|making [_] up|confused|embarrassing|moving the goalposts)
      - you [<adverb>] (refuse to|made [_] up|keep saying/using/repeating|can not even|do not even|have no/zero argument/evidence/proof)
    matches: ["Stop dodging the question."]
    rejects: ["The bus stop is near."]
  - id: ca_patronises
    reason: The author treats the reader as a child or as someone to pity.
    code: CA
    pattern:
      - (cute|adorable) (that|how) you
      - (when|once) you (are older|grow up)|you (need to|should) grow up
      - (you must be new|ok/okay boomer|who hurt you|i pity you/them/anyone|embarrassed for you|^ do better $|face reality)
      - maybe you should [actually/try] read/reading/learn/think
      - tell me you ... ... without telling me
    matches: ["You'll see when you're older."]
    rejects: ["You'll see when you arrive."]
  - id: ca_they_do_not_understand
    reason: The author says that other people do not know what they are talking about.
    code: CA
    pattern:
      - (no idea/clue|not know) what they/he/she is/are talking about
      - (he|she|they|people|<group>) clearly/obviously/just/simply (do|does|can) not understand/get/know/grasp
      - (kidding|fooling|deluding|lying to) yourself/themselves/yourselves
      - believe whatever/anything/everything (they|you) are told|for the weak/weak-minded/gullible/stupid
    matches: ["They're kidding themselves."]
    rejects: ["They're kidding."]
  - id: ca_crude_dismissal
    reason: The author dismisses something with a vulgar word.
    code: CA
    pattern:
      - (all|with|of|need|believe|buy) this/that shit/crap
      - (such|your|their|same|load of|pile of|<identity>|<tradition>|<dismissive>) shit/crap
      - (shitty <argument>/questions/take|my ass $|(they|you|<group>) suck|for fuck's/fucks sake)
    matches: ["Enough of this crap."]
    rejects: ["Holy crap, we won!"]
  - id: ca_looks_down
    reason: The author presents other people as unthinking.
    code: CA
    pattern:
      - blindly follow/following/believe/believing/accept/obey/trust
      - (blind faith|brainwashed|brainwashing|indoctrinated|regurgitate/regurgitating|parrot/parroting|mental gymnastics|cherry pick/picking|cherry-pick/cherry-picking)
      - (people|they|<group>) [who] (actually|still|really) believe (this|that $|in this/that)
      - (think for yourself/themselves/yourselves|critical thinking skills|too <stupid> to|made up your/their own|make/making it/stuff/things/shit up)
    matches: ["They just parrot the party line."]
    rejects: ["They follow the news."]
  - id: ca_familiar_name
    reason: The author calls the reader by a belittling or familiar name.
    code: CA
    pattern:
      phrases: [", <familiar_address> (,|$)", "^ [ok/okay/listen/look/sure] <familiar_address> ,/$"]
      weak: yes
    matches: ["Read it again, champ."]
    rejects: ["The champ lost."]
  - id: ca_laughs
    reason: The author opens with a laugh or an exclamation at what was said.
    code: CA
    pattern: {phrases: ["^ <laughter>/wow/um/uh/umm", "lmao/lmfao/rofl", "(come on|c'mon) ,"], weak: yes}
    matches: ["Lol, that is one way to count."]
    rejects: ["We laughed."]
  - id: ca_names_fallacy
    reason: The author names a fallacy in the other's argument.
    code: CA
    pattern:
      phrases: (strawman|straw man|strawmen|strawmanning|fallacy|fallacious|ad hominem|non sequitur|false equivalence|irrelevant|so-called|so called)
    matches: ["That's a straw man."]
    rejects: ["That's a straw hat."]
  - id: ca_swears
    reason: The author swears.
    code: CA
    pattern: {phrases: <profanity>, even_if: negated, weak: yes}
    matches: ["Read the damn thing."]
    rejects: ["The dam burst."]
  - id: ca_belittling_word
    reason: The author uses a belittling word.
    code: CA
    pattern: {phrases: <dismissive>/<dismissive_noun>/<stupid>, except: i ... <dismissive>/<stupid>}
    matches: ["Another silly rule."]
    rejects: ["I feel silly."]
  - id: ca_rhetorical_tag
    reason: The author presses the point with a question that expects no answer.
    code: CA
    pattern:
      phrases:
        - (, right/huh/eh/yes|, is/does/do/can/are [not] it/you/they|or what|much) $
        - (have you [ever] considered|what does ... have to do with|so what $|who says|who cares|^ really/and/so $)
      sentence: question
      weak: yes
    matches: ["That went well, huh?"]
    rejects: ["Turn right."]
  - id: ca_sizes_up
    reason: The author passes judgement on what the reader is doing.
    code: CA
    pattern:
      phrases:
        - (you are just/simply/being|you seem|you sound|you need to [_] read/learn|maybe you should|i can not believe you)
        - (read my|i already told/said/explained|like i said|i never said|try to understand|you should read)
    matches: ["You're just repeating yourself."]
    rejects: ["You're here."]
  - id: ca_puts_words_in_mouth
    reason: The author restates the reader's view in order to belittle it.
    code: CA
    pattern:
      phrases: ["^ so [,] you are/think/believe/just/have", "if you [<adverb>] think/believe", "by your/that logic"]
      weak: yes
    matches: ["By your logic, fish can vote."]
    rejects: ["By the door."]

  # Ad hominem
  - id: ah_you_are_a
    reason: The author calls the reader a name.
    code: AH
    pattern:
      - <you_are> [<adverb>/either] [<intensifier>/such/being] [a/an/the [_] [_]] [<epithet>/<stupid>/<immoral>] <insult_noun>
      - your a/an [_] <insult_noun>
      - (^|,|off|up) you [<epithet>/<stupid>/<immoral>] [<epithet>/<stupid>/<immoral>] <insult_noun>
      - you (<epithet>/<stupid>/<immoral> [_]) <insult_noun>
      - <insult_noun> like you
    matches: ["You're a complete hypocrite."]
    rejects: ["You're not a hypocrite.", "I'm not saying you're a liar.", "He said you are a liar.", "The oxymoron in verse two is deliberate."]
  - id: ah_you_are_stupid
    reason: The author attacks the reader's wits or character.
    code: AH
    pattern:
      phrases:
        - <you_are> [<adverb>/either] [<intensifier>/being/willfully/deliberately/intentionally] [<intensifier>] [a/an] <stupid>/<immoral>/trolling/crazy/nuts/blind
        - are you [<intensifier>/that/being] [<intensifier>/that] <stupid>/crazy/nuts
        - how <stupid>/<immoral> (are|can|do) you
        - your [own] stupidity/idiocy/bigotry/racism/hypocrisy/arrogance/dishonesty/hatred/delusions/lies/ego
        - you are ... (full of shit/crap/it|a joke/child/disgrace|part of the problem|out of your mind)
      except: entitled to
    matches: ["You are too dense to follow."]
    rejects: ["You are not stupid."]
  - id: ah_name_calling
    reason: The author throws in an abusive name.
    code: AH
    pattern:
      - (^|,) [what a/an] [<epithet>/<stupid>] <insult_noun> $
      - ^ [<epithet>] <insult_noun> ,
    matches: ["Wrong again, moron."]
    rejects: ["The Idiot is a novel."]
  - id: ah_curses
    reason: The author curses the reader.
    code: AH
    pattern:
      - (fuck|screw) [,] (you|yourself|him|her)|(fuck|piss) [right] off
      - (get fucked|gfy|go to hell $|kill yourself|eat shit|up your ass|wrong with you $|shame on you|how dare you)
    matches: ["Oh, screw you."]
    rejects: ["Screw the lid on."]
  - id: ah_third_person
    reason: The author calls someone else a name.
    code: AH
    pattern:
      phrases:
        - (he|she|they|guy|man|woman|author|op|people) is/are/was/were [<adverb>] [such/all] [a/an] [_] <insult_noun>
        - is [<adverb>/such] a/an [<epithet>/<stupid>/<immoral>] <insult_noun> (,|$|and|who|that)
        - (he|she|they|guy|op|people) is/are [<intensifier>/either] [<intensifier>] <stupid>/pathetic/disgusting/dishonest
        - (these|those|bunch of|full of) [<epithet>/<stupid>/<immoral>] <insult_noun>
        - <epithet>/<stupid>/<immoral> <insult_noun>
      except: [if _ is/are/was/were, i ... <insult_noun>, big/huge/real ass/dick]
      sentence: statement
    matches: ["The senator is a lying crook."]
    rejects: ["He is not a crook.", "They say he is a crook."]
  - id: ah_bad_person
    reason: The author condemns someone as a person.
    code: AH
    pattern:
      phrases:
        - (<you_are>|is|was|what) [<adverb>/such] a/an [<intensifier>] terrible/horrible/awful/shitty/garbage/<immoral> (person|human|man|woman|excuse for)
        - (he|she|guy|man|woman) is [<adverb>/such] (a joke/disgrace/monster|full of shit/crap/himself/herself|senile|nuts|evil|trash)
        - (your iq|the iq/brain/brains/mind of a _|you need professional/serious/psychiatric help|you have [serious] issues)
        - sounds/sound/seems/seem like [a/an] [<epithet>] <insult_noun>
      sentence: statement
    matches: ["She is an awful person."]
    rejects: ["She is not an awful person."]
  - id: ah_motives
    reason: The author turns from the argument to the reader's motives or record.
    code: AH
    pattern:
      phrases:
        - (people like you|your kind|your ilk|your post/comment history|says the _ who|spoken like a|in bad faith)
        - you [<adverb>] (lied|need help/therapy|only care|just want|just hate|have no morals/life/empathy)
        - you are the type/kind/sort of
    matches: ["People like you never listen."]
    rejects: ["People like music."]
  - id: ah_harsh_word_at_reader
    reason: The author uses a harsh word close to a word for the reader.
    code: AH
    pattern:
      phrases: [you/your ... ... <stupid>/<immoral>/<insult_noun>/ignorance, <stupid>/<immoral> ... you/your]
    matches: ["Your posts are hateful."]
    rejects: ["Your posts are not hateful."]
  - id: ah_abusive_word
    reason: The author uses a term of abuse.
    code: AH
    pattern:
      phrases: [a/an/these/those/<epithet> <insult_noun>, <stupid>/<immoral> <insult_noun>/people/person]
    matches: ["Only a fool would sign."]
    rejects: ["It is foolproof."]

  # Displays prejudice
  - id: dp_group_is_bad
    reason: The author gives a whole group a bad trait.
    code: DP
    pattern:
      phrases:
        - (<group>|<identity> people/folks/men/women|the left/right) are/is [<adverb>/all] [<intensifier>/all/such/inherently/naturally/mostly] [a bunch of|nothing but|a|the [most]|_ and] <stupid>/<immoral>/<insult_noun>/<menace>/crazy/dangerous/worst
        - (<group>|<identity> people) [have] (ruin|ruined|destroy|destroyed|control the|infest|breed|invade)
        - (<group>|<identity> people) (are ruining/destroying/invading|(are taking|want to take) over)
        - (<group>|<identity> people) tend to be [<intensifier>/more] <stupid>/<immoral>
        - all _ are <insult_noun>/<menace>
      except: [some/few/if/that _ are, some/few/if/that _ _ are]
      sentence: statement
    matches: ["Boomers are all selfish."]
    rejects: ["Some boomers are selfish.", "I don't think boomers are selfish."]
  - id: dp_abuses_group
    reason: The author joins an insult to the name of a group.
    code: DP
    pattern:
      phrases:
        - <stupid>/<immoral>/fucking/damn/crazy/dirty/typical <group>
        - <identity> <insult_noun>/<menace>/nuts/trash
        - (fuck|screw|i hate|i despise|i can not stand) [the/all] (<group>|<identity> people)
      except: [old/young/poor/rich _, _ ass/animals]
    matches: ["Typical lazy foreigners."]
    rejects: ["Typical German bread."]
  - id: dp_slur
    reason: The author uses a hostile name for a group.
    code: DP
    pattern: {phrases: <group_slur>, except: "word/term/slur/called/call/calling [_] <group_slur>"}
    matches: ["The libtards are at it again."]
    rejects: ["The word libtard is ugly."]
  - id: dp_creed_is_disease
    reason: The author calls a people's creed or culture a disease or a menace.
    code: DP
    pattern:
      phrases:
        - (<creed>|homosexuality|being <identity>|culture) is [<adverb>/inherently] [a/an] [_] <menace>/<immoral>/abomination/perversion/unnatural
        - is/are [<adverb>] a cancer/plague/disease/scourge on/to/upon
        - <immoral>/<stupid> religion/culture/cult/ideology/race
        - religion/culture/cult of hate/violence/death/terror/war
      sentence: statement
    matches: ["Theirs is a barbaric culture."]
    rejects: ["Theirs is an old culture."]
  - id: dp_all_of_them
    reason: The author speaks of a group as if its members were all alike.
    code: DP
    pattern:
      phrases:
        - (all|most|every) [of] [the] (<group>|<identity> people) are/do/have/want/think/hate/believe/just/will/can
        - (<group>|<identity> people) (never|only|just|all|can not|tend to|refuse|think|should not|are not)
      weak: yes
    matches: ["Vegans only talk about food."]
    rejects: ["Not all vegans are strict."]
  - id: dp_stereotype
    reason: The author says that a group always behaves in some unwelcome way.
    code: DP
    pattern:
      phrases:
        - (<group>|<identity> people) [are] (always|constantly|love to|like to) try/trying/lie/lying/complain/complaining/whine/play/claim/pretend/blame/act/force/lecture
        - (<group>|<identity> people) (only care/want|just want to|lack _|are too _ to|belong in the|run/own the world/media/banks|hate everyone/freedom/america/women/men|have no morals|can not be trusted|can not think)
        - (never trust a/an/the <identity>/<group>|like all/most/typical <group> ,|go back to your [own] country)
        - you (<group>|<identity> people) are/always/never/just/all/think
      sentence: statement
    matches: ["Vegans always lecture."]
    rejects: ["Vegans always read labels."]
  - id: dp_us_and_them
    reason: The author sets a group apart as them.
    code: DP
    pattern:
      phrases: ["(you|these|those) (people|<group>)", "they are all", "their kind", "the jews/gays/blacks/left"]
      weak: yes
    matches: ["You people never learn."]
    rejects: ["People learn."]

  # Unsupported claim
  - id: uc_everyone_knows
    reason: The author appeals to what everyone supposedly knows.
    code: UC
    pattern:
      - (everyone|everybody|we all) [<adverb>] knows/know (that|it|this|they|he|she|what|why|$)
      - (common knowledge|well-known fact|well known fact|known fact|no secret that|goes without saying)
      - anyone [with _ [_]] can see
    matches: ["Everybody knows that it was staged."]
    rejects: ["Not everybody knows that."]
  - id: uc_unnamed_proof
    reason: The author cites proof without naming any.
    code: UC
    pattern:
      phrases:
        - (has been|have been|is|was|can be) [scientifically/already/repeatedly] proven/proved/debunked/disproven
        - (studies|science|research|statistics|history|every study) [has/have] [_] show/shows/shown/prove/proves/proven
        - there is/are (plenty of|tons of|ample|overwhelming|countless|so much|mountains of) evidence/proof/studies
      except: [if/until/unless ... proven/proved, proven/proved/show/shows/shown ... url]
      sentence: statement
    matches: ["It has been scientifically proven."]
    rejects: ["It has not been proven."]
  - id: uc_conspiracy
    reason: The author alleges a hidden plot or a fraud.
    code: UC
    pattern:
      phrases:
        - (is|was|are|were) [all/just] [a/an] [big/total] hoax/rigged/staged/faked/fabricated/psyop/forgery/plagiarized/plagiarised/myth
        - (do not want you/us/people to know|cover-up|false flag|deep state|big pharma|the elites|new world order|mainstream media)
        - (invented|created|designed|made up|exists|written|tool|way) [_] [_] to control/manipulate/scare/enslave/oppress/brainwash/deceive
        - gay/liberal/leftist/globalist/jewish/hidden/woke agenda
        - ((hiding|covering up|suppressing) the truth|paid to say/lie|part of their plan/agenda|bought and paid)
      sentence: statement
    matches: ["The landing was staged."]
    rejects: ["He claims the landing was staged."]
  - id: uc_reads_minds
    reason: The author claims to know other people's real motives.
    code: UC
    pattern:
      phrases:
        - (they|he|she|<group>|people) [are] only (care|cares|want|wants|do/does/doing it)
        - (the real reason|the only reason they/people/<group>|all they want/care|all/just/only about [the] money/control/power)
        - (they|<group>|the left/right/media/government) (want|wants|is/are trying) to destroy/control/ban/kill/silence/erase
      sentence: statement
    matches: ["They only care about votes."]
    rejects: ["They care about votes."]
  - id: uc_grand_claim
    reason: The author makes a sweeping claim about history or society as a bare assertion.
    code: UC
    pattern:
      phrases:
        - (cause|root|source) of all/most [the] _
        - (responsible|to blame) for (all|most|every|more deaths)
        - (was|were|is) [all/just] stolen/copied/plagiarized/ripped from
        - never [even/actually] existed
        - (nobody|no one) actually/really believes/wants/cares
        - most (people|<group>) (have never|do not even/actually/really|secretly)
        - will destroy/ruin the/our/this country/world/economy/society/nation
      except: ["(think|believe|if|may|might|probably) ... ... of/for/from/existed/will"]
      sentence: statement
    matches: ["Sugar is the root of all illness."]
    rejects: ["Sugar may not be the root of all illness."]
  - id: uc_take_my_word
    reason: The author offers assurance in place of a reason.
    code: UC
    pattern:
      phrases: (trust me|believe me|i guarantee|guaranteed|mark my words|i can assure you|i would bet|the fact is|the reality is)
      weak: yes
    matches: ["Trust me, it cures colds."]
    rejects: ["They don't trust me."]
  - id: uc_flat_cause
    reason: The author asserts a cause or a forecast with no qualification.
    code: UC
    pattern:
      phrases:
        - (is why ... is/are|had/has nothing to do with|will inevitably/definitely/destroy/collapse)
        - (never happened|there is [literally/absolutely] no/zero evidence/proof|is nothing but)
      sentence: statement
      weak: yes
    matches: ["Sugar has nothing to do with it."]
    rejects: ["Sugar may play a part."]
  - id: uc_blames_a_bloc
    reason: The author says what a whole bloc or institution is up to.
    code: UC
    pattern:
      phrases: (the left/right/media/government/elite/elites/west/establishment|corporations|politicians) is/are/has/have/want/wants/will/believes
      sentence: statement
      weak: yes
    matches: ["The media are hiding it."]
    rejects: ["Turn to the left."]
  - id: uc_sweeping_number
    reason: The author makes a claim about most people with no source.
    code: UC
    pattern:
      phrases:
        - (most|almost all|nearly all|the [vast/overwhelming] majority of) (people|<group>|of them)
        - (90|95|99|100) "%" of
        - (in [human/all] history|nobody ever|no one ever|has never worked)
      sentence: statement
      weak: yes
    matches: ["Most people cheat on their taxes."]
    rejects: ["Most of the cake is gone."]
