# Rules for the six arrogant codes. docs/writing-rules.md explains the patterns.
# Every phrase has an example under `matches`.
format: 2

words:
  you_are: [you are, you sound, you seem, you look, you must be, you are being, you sound like, you seem like,
    you seem to be, makes you, makes you look, makes you sound, you would have to be, you are acting like]
  epithet: [little, fucking, damn, goddamn, complete, total, absolute, utter, massive, huge, big, real, bloody]
  creed: [religion, religions, islam, christianity, judaism, hinduism, buddhism, mormonism, catholicism,
    paganism, atheism, feminism, liberalism, conservatism, socialism, communism, capitalism, veganism]
  authority: [the bible, the quran, the qur'an, scripture, the scriptures, the torah, the church, god's word,
    the word of god, the science, the law, the constitution, the facts, the evidence]
  emphasis: [no doubt, without doubt, without a doubt, without question, nothing but, nothing more than,
    nothing short of, nothing if not, no more than, no better than, not only, not just]
  able: [intelligent, qualified, informed, educated, knowledgeable, rational, logical, experienced, competent, read]
  attribution: [says, said, saying, tells, told, call, calls, called, calling, claims, claimed, accused, thinks,
    not think, not believe]
  # Terms of abuse that are also topics, slang or ordinary words. They count only when said of someone.
  not_always_abuse: [ass, asses, bitch, bitches, bastard, clown, creep, creeps, dick, dicks, dummy, dummies, fascist,
    fascists, fraud, frauds, freak, freaks, hack, hacks, jerk, misogynist, nazi, nazis, parasite, parasites, pedophile,
    pedophiles, pussy, quack, racist, racists, sexist, snowflake, snowflakes, troll, trolls, muppet, muppets,
    narcissist, degenerate, fanatic]

rules:
  # Displays absolutist language
  - id: dal_only_truth
    reason: The author allows only one truth or one way.
    code: DAL
    pattern:
      phrases:
        - (the only|only one) true/right/correct/real/valid/acceptable/possible/logical/rational _
        - (is/are the only way/truth/path/answer/solution/explanation|there is (only one|no other) god/truth/way/path/answer/explanation)
      except: if ... only
      sentence: statement
    matches: ["This is the only correct reading.", "Reform is the only answer."]
    rejects: ["This is not the only correct reading.", "They claim it is the only true church."]
  - id: dal_is_the_truth
    reason: The author declares a position to be fact or truth itself.
    code: DAL
    pattern:
      phrases: (is|its|are) [just/simply/still] (the [absolute/objective/ultimate/plain/hard] truth|a [simple/plain/proven/scientific/known/historical] fact|facts) (,|$|and|that)
      sentence: statement
    matches: ["It's a fact, whatever you feel."]
    rejects: ["Some say it's a fact."]
  - id: dal_beyond_doubt
    reason: The author rules out doubt or debate.
    code: DAL
    pattern:
      phrases:
        - (there (is|can be) [absolutely] no|beyond [any/all]) [shadow of a] (doubt/denying/dispute/question/debate|middle ground)
        - (undeniably/unquestionably/indisputably/irrefutably/undeniable/indisputable/irrefutable|not up for debate)
      sentence: statement
    matches: ["There can be no doubt.", "That is not up for debate."]
    rejects: ["It is up for debate."]
  - id: dal_never_wrong
    reason: The author claims to be right as a matter of course.
    code: DAL
    pattern:
      phrases:
        - (i am|we are) (never wrong/mistaken|always right/correct|right and you)
        - i (have never been wrong|can not be wrong|know [that] i am right)
      sentence: statement
    matches: ["I'm always right about these things.", "I know I'm right."]
    rejects: ["She thinks I am never wrong."]
  - id: dal_claims_to_be_right
    reason: The author declares that they, or their view, are right and beyond challenge.
    code: DAL
    pattern:
      phrases:
        - i am/was/(have been) [<adverb>/<intensifier>/always/usually] (right|correct) (,|$|about|and|on|here|all along|again)
        - my [own] _ is/are [<adverb>/simply] (flawless/infallible/irrefutable/airtight/unassailable/superior/correct/perfect|the [only] right/correct/best/only one)
        - ((nobody|no one|none of you) [here] can/could/has [ever] (refute/refuted/beat/match/counter|prove me wrong)|i (can|could) not [possibly] be wrong/mistaken)
        - (i [have] [<adverb>] won this/the <argument>/debate|i told you so|nothing [left/more] [for me] to learn)
      except: (if/whether/unless/hope/sure/maybe/perhaps/doubt/not [_] [that] i|not [_] [_] [that] my)
      sentence: statement
    matches: ["I reckon I was right about that.", "My reasoning is airtight.", "None of you can prove me wrong.",
      "I've clearly won this debate."]
    rejects: ["I hope I'm right.", "I am right behind you."]
  - id: dal_full_stop
    reason: The author closes the claim with a formula of finality.
    code: DAL
    pattern:
      - (^|,) (period|full stop|end of story/discussion|case closed|simple|fact|no exceptions) $
      - (plain and simple|pure and simple|[as] simple as that|it is that simple|whether you like/believe/accept it or not)
    matches: ["Cheating is cheating. Period.", "It is theft, plain and simple."]
    rejects: ["It was a long period."]
  - id: dal_flatly_wrong
    reason: The author calls something wrong without any qualification.
    code: DAL
    pattern:
      phrases:
        - objectively/absolutely/inherently/always/plain/flat-out/flatly/demonstrably/patently/blatantly wrong/false/evil/immoral/incorrect/sinful
        - (^ [<opener>] _ [_] is/are murder/theft/evil/wrong/immoral/unacceptable/unnatural ,/$|there is no excuse/justification for|is/are inexcusable)
      except: (what|something|this|that|it|you|they|he|she|guy) is/are wrong
      sentence: statement
    matches: ["Lying is always wrong.", "Hunting is murder."]
    rejects: ["Lying is not always wrong.", "I feel that hunting is murder."]
  - id: dal_condemns
    reason: The author pronounces a verdict of sin, heresy or damnation.
    code: DAL
    pattern:
      phrases:
        - is/are/its [<intensifier>/clearly/both/all] [a/an] [grave/major/mortal/vile] sin/sins/<condemnation>
        - ((will|are/is going) [to] [go/burn/rot] [straight] to/in hell|will not be saved|will be damned/condemned)
      except: if/whether/that/think/believe ... is/are/will
      sentence: statement
    matches: ["Gambling is a grave sin.", "They will burn in hell."]
    rejects: ["Is gambling a sin?"]
  - id: dal_settles_existence
    reason: The author settles a question of ultimate belief by assertion.
    code: DAL
    pattern:
      phrases:
        - (^|,|because|but|thus) [<opener>] (there is no/one god/afterlife/heaven/hell/soul|<deity>/hell/heaven [still] (does [not] exist|is [not] real|exists $))
        - (^|,|because|but) [<opener>] <deity>/<authority> is (lord|god|king|perfect|infallible|clear|the [only] way/truth/answer/word)
      sentence: statement
    matches: ["There is no afterlife.", "Scripture is clear."]
    rejects: ["Perhaps there is no afterlife."]
  - id: dal_flat_doctrine
    reason: The author states what a higher authority is or wants, as plain fact.
    code: DAL
    pattern:
      phrases:
        - ^ [<opener>] [,] <deity>/<authority> is/will/has/can/does/did/gave/made/died/knows/says/teaches
        - <authority>/<deity> [clearly/explicitly] commands/commanded/forbids/demands/requires/condemns/hates
      sentence: statement
      weak: yes
    matches: ["Scripture teaches otherwise.", "Yet the law demands it."]
    rejects: ["I think scripture teaches otherwise."]
  - id: dal_must
    reason: The author lays down what everyone has to do or believe.
    code: DAL
    pattern:
      phrases: (you/we/everyone must [not] _|(^|need to|have to|just|and) repent/obey/submit)
      except: must be/have/feel
      sentence: statement
      weak: yes
    matches: ["We must obey."]
    rejects: ["You must be tired."]
  - id: dal_no_exception
    reason: The author speaks without exception.
    code: DAL
    pattern:
      phrases: (absolutely no/nothing|whatsoever|the truth is|the fact is|the reality is|there is no such thing as|it is clear/obvious that)
      sentence: statement
      weak: yes
    matches: ["There is absolutely no need."]
    rejects: ["It may not work."]

  # Closed to diverse perspectives
  - id: cdp_will_not_budge
    reason: The author says that nothing could move them.
    code: CDP
    pattern:
      - ((nothing|no one|nobody|no amount of) ... ...|never|will not) change/convince/persuade (me|my mind/<viewpoint>)
      - i (will never|refuse to|can never|do not have/need/want to) accept/believe/respect/listen/consider/acknowledge/answer/refute
    matches: ["Nothing you say will change my mind.", "I refuse to listen."]
    rejects: ["Something may change my mind."]
  - id: cdp_does_not_care
    reason: The author says that other views are of no interest.
    code: CDP
    pattern:
      - (i|^) [<adverb>] (do not [<adverb>]|could not) (care [less] (what|about your/their/the|if you|how/who you|$)|give a shit/fuck/damn/crap)
      - ((i am not [at all|really]|i have no) interested/interest in ... <viewpoint>/<argument>/debating/hearing/arguing/what|i do not buy it/that/into/your)
      - (does not matter what you/they/anyone|(nobody|no one|who) (asked $|asked you/for|cares what/about/$)|why would/should i/anyone/we listen/care/bother)
      - your [_] <viewpoint>/<argument> (is irrelevant/worthless/invalid/meaningless|does not matter/count|means nothing)
    matches: ["I don't care what the critics say.", "I have no interest in your theory.",
      "Nobody cares what you want.", "Your opinion is irrelevant."]
    rejects: ["I care what the critics say."]
  - id: cdp_ends_talk
    reason: The author breaks the discussion off.
    code: CDP
    pattern:
      - ((i am|we are) [_] done (here|with you/this|talking|arguing|trying|replying|responding)|^ i am done $)
      - (i/we|^) [<adverb>] ([am/are] not [even] going to|will not|refuse to|am not) [even] [be] bother/bothering/respond/responding/reply/replying/argue/engage/engaging/debate/debating/dignify/entertain/waste/wasting/discuss
      - (no point/use/sense/reason|pointless|useless|futile|not worth) [in/to] [trying to] arguing/talking/debating/discussing/continuing/responding/explaining/argue/talk/debate/continue
      - (waste|wasting|not worth) [of] [any more] my/our time/energy/breath
      - (blocking/block you|on ignore|stopped reading|this/our conversation/discussion is over/done|my last/final reply/response|nothing more/left/further to discuss/say)
    matches: ["I'm done arguing.", "I won't dignify that.", "There's no point debating this.",
      "You're wasting my time.", "This conversation is over."]
    rejects: ["I'm done with the dishes."]
  - id: cdp_silences
    reason: The author tells others to be quiet or to leave.
    code: CDP
    pattern:
      - (shut [the fuck/hell] up|stfu|gtfo|stop talking/posting/replying)
      - ((^|,) [just] (go away|get lost|go back to your)|(take|keep) your ... ... (elsewhere|somewhere else|to yourself)|mind your own)
    matches: ["Just shut up.", "Take your theories elsewhere."]
    rejects: ["Take your coat."]
  - id: cdp_writes_off
    reason: The author writes off a whole creed or all rival views.
    code: CDP
    pattern:
      phrases:
        - (<creed>|<authority>|all/other/their [other] <tradition>/<viewpoint>) is/are [just/all/simply/pure] [a] false/wrong/lie/lies/fake/evil/myth/fiction/made-up/man-made/<dismissive_noun>
        - (no sane/rational/reasonable/intelligent/thinking person|(all|completely|entirely|just) made up|is/are [all/just] pure fiction/myth/speculation/fantasy)
      sentence: statement
    matches: ["All other schools are wrong.", "No sane person would vote for it."]
    rejects: ["Not all other schools are wrong."]
  - id: cdp_just_wrong
    reason: The author declares the other side wholly wrong.
    code: CDP
    pattern:
      - ((you are|they are|that is|this is) just/simply/completely/plain/dead/totally/all/entirely/so (wrong|false|incorrect|mistaken|not true)|could not be more wrong)
      - (^|,|but) (you are wrong|wrong [again]) ,/$
    matches: ["You are simply wrong.", "Wrong again."]
    rejects: ["You may be wrong."]
  - id: cdp_flat_denial
    reason: The author rejects a view with a bare denial.
    code: CDP
    pattern:
      phrases: (^ (no|nope|false|incorrect|absolutely not) $|(that is|this is) (false|wrong|incorrect|not true))
      weak: yes
    matches: ["Nope."]
    rejects: ["No trains run today."]
  - id: cdp_shuns
    reason: The author warns people off a view, or waves it away.
    code: CDP
    pattern: (do not listen to|ignore them|has/have no place in/here|is a [_] waste of time)
    matches: ["Don't listen to them."]
    rejects: ["Listen to them."]

  # Condescending attitude
  - id: ca_you_do_not_understand
    reason: The author tells the reader that they do not understand.
    code: CA
    pattern:
      phrases:
        - you [<adverb>/apparently/evidently] (do not|can not|fail to|did not) [<adverb>] [seem to] (understand/grasp/comprehend|get it|know (what you|much/enough/anything about))
        - you [<adverb>] (have [absolutely] no/zero idea/clue/understanding/concept/grasp|know [absolutely] nothing|have (a lot|much) to learn)
        - you clearly/obviously/apparently/evidently (do|did|have|can|are) not/never/no
        - (if you can not [even] (see that/the/how/why|understand|figure|tell|grasp)|i do not think you understand/know/get)
        - (missing|missed) the/my [entire/whole] point
        - (over/through your head|your [own] ignorance|your lack of|your inability|your failure to|you are ... incapable/unable|out of your depth|too ... for you to)
      except: if/when you do not understand
    matches: ["You just don't get it.", "You obviously have no idea how it works.", "You clearly haven't tried it.",
      "If you can't see that, I give up.", "You missed the point.", "It went over your head."]
    rejects: ["If you don't understand, ask me."]
  - id: ca_ranks_self_above
    reason: The author puts their own wits or knowledge above other people's.
    code: CA
    pattern:
      phrases:
        - i [<adverb>] (know/understand|am [far/much/way] (smarter|cleverer|wiser|brighter|more/better <able>)|have a/an [far/much] better/deeper) ... (than|better than|more than) (you|any/all/most/everyone/anyone/anybody/everybody/them|the rest/experts/lot)
        - (i know best|i am the ([only] expert|smartest/cleverest/wisest/brightest|most <able>|only [<able>] one [here] who understands/knows/gets))
        - (you/everyone/everybody/people [all] (should|would be better off|need to|ought to) [just] (listen/listening to me|accept what i|defer to me)|come round/around to my)
        - my _ is/are [far/much/way] better/sounder/superior/stronger (than yours/anyone/everyone|to yours)
      except: if/whether/not ... i
      sentence: statement
    matches: ["I understand this far better than any of you.", "I am the expert here.", "People should just listen to me.",
      "My taste is far superior to yours."]
    rejects: ["You know this better than I do.", "I don't claim I know best."]
  - id: ca_go_learn
    reason: The author sends the reader off to learn the basics.
    code: CA
    pattern:
      - (educate yourself|do your [own] research|use your brain/head|get your facts|reading comprehension|(^|,|go|please|just) (do some research|learn [how] to read|look it up|google it|read a book))
      - (^|,) [please/maybe] ((try|go [and]) reading/read/learn/thinking/study|learn what/some/the|read my/what|i suggest you read/learn)
      - (you [<adverb>] (did|have) not [<adverb>] read/bother/bothered|if you [had] actually read/bothered/knew|before you comment/post/speak/attack)
      - (you ... not paying attention|^ [try to] (keep up|pay attention) ,/$|think for yourself/themselves/yourselves)
    matches: ["Educate yourself.", "Go and learn the rules.", "You didn't read the article.", "Try to keep up."]
    rejects: ["I read it twice."]
  - id: ca_spells_it_out
    reason: The author presents the matter as too simple to need explaining.
    code: CA
    pattern:
      - (spell it/this out|dumb it/this down|rocket science|newsflash|news flash|hate to break it|burst your bubble|duh|no shit|let that sink in)
      - ((not|so) [that/so] hard/difficult to understand/grasp/comprehend|(it is|its) [really] not (that hard/difficult/complicated|complicated $))
      - (for your information|that is not how ... works|anyone/everyone with [half] a/an basic/ounce/shred/brain|even a child|even you|basic/simple logic)
      - you do realize/realise/know/understand
    matches: ["Let me spell it out.", "It's not that hard.", "Even a child could follow it.",
      "You do realise that it's a novel?"]
    rejects: ["I do realise that."]
  - id: ca_incredulous
    reason: The author asks a question to show disbelief in the reader.
    code: CA
    pattern:
      phrases:
        - are you ([_] (kidding|serious|joking|high|drunk|blind|deaf|trolling|for real)|[really] that/so _|on drugs/crack/medication|a child|out of your mind)
        - (do|are|did|can) you seriously/really/honestly/actually think/believe/expect/saying/suggesting/trying/comparing/going/not
        - (<auxiliary> you even|why am/do i even|(did|do|can) (you not|not you) read/see/understand/get|can you read $|do you (ever listen/think/stop/read|know anything $|know anything at all))
        - (what/why/how/where/who (the fuck/hell|on earth|in the world)|^ [<opener>] [,] seriously $)
        - (what are you (talking/on about|smoking|$|, _)|what is wrong with you|what makes you think you|lost your mind|what is your problem|who [do you think you] are [you] (to|$)|what (would/do/could you [possibly] know|could/would you possibly))
        - (how hard/difficult is it to|how many times do/must i|what part of ... do you not|how are you not|why are you so|is that (all you|the best you))
      sentence: question
    matches: ["Are you kidding me?", "Do you really think so?", "Have you even opened the file?",
      "Where on earth did you get that?", "What would you know about farming?", "How many times must I say it?"]
    rejects: ["Are you coming?"]
  - id: ca_ridicules_idea
    reason: The author calls an idea stupid or absurd.
    code: CA
    pattern:
      - (that|this|it|which|<argument>) is/are [<intensifier>] [<intensifier>/such] [a/an/the] [most] <dismissive>
      - (<dismissive>/<stupid>/terrible [fucking] <argument>/thing/notion/take/belief/beliefs/opinion/opinions|your [_] <dismissive>)
      - ((you|that|<argument>) [still] (makes|make) (no|zero|absolutely no) sense|is/are (such a|a complete/total) joke)
      - (^ [how/so/just] <dismissive>/sad $|is/are [all] just/simply/plain/utterly/so/fucking <dismissive>|do not be <dismissive>/<stupid>)
    matches: ["That is absurd.", "What a ridiculous argument.", "Your claim makes no sense.", "Don't be silly."]
    rejects: ["It is not a ridiculous argument."]
  - id: ca_calls_it_nonsense
    reason: The author writes something off as nonsense.
    code: CA
    pattern:
      phrases:
        - (is|are|its|this|that|such|your|their|of|pure|total|complete|utter|all|with the) [_] <dismissive_noun>
        - (^ <dismissive_noun> $|blah [,] blah)
        - (such|your|their|load of|pile of|full of|believe/buy this/that) shit/crap
      except: (delusion/delusions/scam|(^|is) crap|(of|the|your) [_] trash/garbage/rubbish)
    matches: ["That is utter drivel.", "Nonsense.", "What a load of crap."]
    rejects: ["Put the rubbish out.", "Holy crap, we won!"]
  - id: ca_scornful_word
    reason: The author uses a word that serves to scorn people or their views.
    code: CA
    pattern:
      phrases: <scorn>
      except:
        - (i/my/me ...|<attribution> ... ...) <scorn>
        - (this/that/the stupid/dumb/silly _|ridiculous/absurd/stupid amount/amounts/number/price/good)
    matches: ["More ignorant remarks followed."]
    rejects: ["I was ignorant then.", "That stupid zip broke."]
  - id: ca_mocks_belief
    reason: The author uses a mocking name for what others hold dear.
    code: CA
    pattern:
      - (sky/magic/magical/invisible/imaginary daddy/fairy/wizard/friend/man/book|imaginary/mythical god|your imaginary/so-called|is/are [just] a cult)
      - (goat herders|tin foil|tinfoil|kool-aid|kool aid|echo chamber|sheeple|lemmings)
    matches: ["Go ask your imaginary friend.", "They drank the kool-aid."]
    rejects: ["Go ask your friend."]
  - id: ca_brush_off
    reason: The author uses a stock put-down.
    code: CA
    pattern:
      - (nice try|(^|,) try again/harder $|grow [the fuck] up $|get over it/yourself|get a life/grip/clue/hobby|get real ,/$|give me a break|spare me|oh please|cry me a river|cry more|^ wake up ,/$/people)
      - (good luck with that|whatever helps you|keep telling yourself|whatever you say|cool story|bless your heart|touch grass|thanks for playing|thanks for the [good] laugh|ok/okay boomer/buddy)
      - ((^|,) (yawn|facepalm|calm down|come on ,)|(proving|prove/proved/proves) my point)
      - (cute/adorable that/how you/people|when you are older|i pity|^ pity you|(kidding|fooling|deluding|lying to) yourself/themselves/yourselves)
    matches: ["Nice try.", "Keep telling yourself that.", "Thanks for proving my point.", "You're fooling yourself."]
    rejects: ["Children grow up fast."]
  - id: ca_sarcasm
    reason: The author uses a stock opening for sarcasm.
    code: CA
    pattern:
      - ((it is|its) almost (like|as if/though)|^ (yeah|right|sure) [,] because)
      - (^|,) oh [,] (look|sure|wait|so you|you mean/think/poor|yes because)
      - (let me guess|i bet you think/believe|funny how|^ you would think|last time i checked|imagine thinking/believing|how convenient|ah yes|gee ,|yeah right|pray tell|^ leave it to|, genius $)
    matches: ["It's almost as if prices matter.", "Oh look, another excuse.", "Let me guess, it was rigged."]
    rejects: ["It's almost noon."]
  - id: ca_scolds
    reason: The author scolds the reader for how they argue.
    code: CA
    pattern:
      - (^|,|please|just|you|so) stop/quit [fucking] (whining|crying|pretending|dodging|being|acting|making|lying|spreading|putting words|with the/your)
      - you are [<adverb>] (ignoring|dodging|deflecting|whining|pretending|grasping|projecting|making [_] up|confused|embarrassing|obsessed|blinded|misguided|the one who|moving the goalposts)
      - you [<adverb>] (refuse to|failed|resort to|made [_] up|keep saying/using/repeating|can not even|do not even|have no/zero argument/evidence/proof)
      - (shame on you|how dare you|you should be ashamed|your head out of|(out of|up) your/his/their [own] ass/asses/arse)
    matches: ["Stop dodging the question.", "You're deflecting.", "You can't even name one.", "Shame on you."]
    rejects: ["The bus stop is near."]
  - id: ca_looks_down
    reason: The author presents other people as unthinking.
    code: CA
    pattern:
      - (blindly follow/following/believe/believing/accept/obey/trust|blind faith|regurgitate/regurgitating/parroting|cherry pick/picking|cherry-pick/cherry-picking)
      - (critical thinking skills|too <stupid>/lazy to|make/making stuff/things/shit up|(no idea/clue|not know) what they/he/she is/are talking about)
      - (he|she|they|people) clearly/obviously/just/simply (do|does|can) not understand/get/know/grasp
    matches: ["They blindly follow the party.", "He has no idea what he's talking about.",
      "They just don't understand."]
    rejects: ["They follow the news."]
  - id: ca_names_fallacy
    reason: The author names a fallacy in the other's argument.
    code: CA
    pattern: (strawman|straw man|strawmen|strawmanning|fallacious|ad hominem|non sequitur|false equivalence|whataboutism|so-called|so called)
    matches: ["That's a straw man."]
    rejects: ["That's a straw hat."]
  - id: ca_sizes_up
    reason: The author passes judgement on what the reader is doing.
    code: CA
    pattern:
      phrases:
        - (you are just/simply/being|you seem|you sound|^ you need to [_] read/learn|maybe/perhaps you should|you people)
        - (i already told/said/explained|^ [please] try to understand|i doubt [that] you|admit it ,/$)
      except:
        - (you seem/sound|you are just/being) ... <praise>/<distress>/kind/sincere/strong/tired/interested
        - if/as/when you are
    matches: ["You're just repeating yourself.", "I already told you."]
    rejects: ["You're here.", "You seem very kind."]
  - id: ca_belittling_word
    reason: The author uses a belittling word.
    code: CA
    pattern:
      phrases: <dismissive>/<dismissive_noun>/<stupid>
      except: i/my ... <dismissive>/<stupid>
      weak: yes
    matches: ["Another silly rule."]
    rejects: ["I feel silly."]
  - id: ca_rhetorical_tag
    reason: The author presses the point with a question that expects no answer.
    code: CA
    pattern:
      phrases:
        - (, right/huh/eh/yes|, is/does/do/can/are [not] it/you/they|or what|much) $
        - (have you [ever] considered|what does ... have to do with|who says|^ (really|and|so|what|so what) $|why (are|would|can not|do not) you|how can/could you/anyone/people)
      sentence: question
      weak: yes
    matches: ["That went well, huh?", "How can you say that?"]
    rejects: ["Turn right."]
  - id: ca_puts_words_in_mouth
    reason: The author restates the reader's view in order to belittle it.
    code: CA
    pattern: (^ so [,] you think/believe/just|if you really/actually/honestly/seriously think/believe|by your/that logic|you are telling me|i suppose you|^ [and/but] if you think)
    matches: ["By your logic, fish can vote."]
    rejects: ["By the door."]
  - id: ca_jeers_at_reader
    reason: The author jeers or swears at the reader.
    code: CA
    pattern:
      phrases:
        - (^ <laughter>/wow/um/uh/umm [,] (you|your|no|what|ok|okay|sure)|you/your ... <profanity>|<profanity> ... you/your|people like you)
        - '"/s"'
      weak: yes
    matches: ["Um, you said so yourself.", "Sure, that will work /s"]
    rejects: ["lol the cat fell over", "Damn, it's cold."]
  - id: ca_belittles_as_mere
    reason: The author reduces something to a trifle.
    code: CA
    pattern: (is/are (nothing but|nothing more than|no more than a)|all you do/are)
    matches: ["It is nothing but talk."]
    rejects: ["It is more than talk."]

  # Ad hominem
  - id: ah_you_are_a
    reason: The author calls the reader a name.
    code: AH
    pattern:
      - <you_are> [<adverb>/<emphasis>/either] [<intensifier>/such/being] [a/an/the [_] [_]] [<epithet>/<stupid>/<immoral>] <insult_noun>
      - (your a/an [_]|(^|,|off|up) you [_]|you <epithet>/<stupid>/<immoral> [_]) <insult_noun>
      - <insult_noun> like you
    matches: ["You're without a doubt a hypocrite.", "Read it again, you fool.", "Clowns like you never listen."]
    rejects: ["You're not a hypocrite.", "I'm not saying you're a liar.", "He said you are a liar."]
  - id: ah_you_are_stupid
    reason: The author attacks the reader's wits or character.
    code: AH
    pattern:
      phrases:
        - <you_are> [<adverb>/<emphasis>/either] [<intensifier>/being/willfully/deliberately/intentionally/as/even/more] [<intensifier>] [a/an/the] [most] <stupid>/<immoral>/trolling/crazy/nuts/blind
        - (are you [<intensifier>/that/being] [<intensifier>/that] <stupid>/crazy/nuts|how <stupid>/<immoral> (are|can|do) you)
        - your [_] stupidity/idiocy/bigotry/racism/hypocrisy/arrogance/dishonesty/delusions/lies/iq
        - (you are ... (full of shit/crap/it|a joke/child/disgrace|piece of work|part of the problem|out of your mind)|you are not [very/too/that] bright/smart|you could not be more <stupid>/<immoral>|(smarter|know better) than you)
      except: entitled to
    matches: ["You are even stupider than he is.", "How dense can you be?", "Your hypocrisy is showing.",
      "You're not very bright."]
    rejects: ["You are not stupid."]
  - id: ah_denies_wits_or_worth
    reason: The author says that the reader lacks a mind, or is worth nothing.
    code: AH
    pattern:
      phrases:
        - you ... ((have|got) (no|half a|the)|not [have/got] [half] a|lack [the/a]|need a|grow/grown a) (brain/brains/intelligence/intellect/wit|brain cell/cells)
        - (<you_are>|people like you are) ... [a/an] [_] (waste of space/oxygen/air|excuse for a/an|embarrassment|[complete/total] joke|lost cause)
        - <you_are> ... too <stupid>/slow/simple/blind/immature to
    matches: ["You haven't got a brain cell to spare.", "You are a sorry excuse for a teacher.",
      "You're far too slow to keep up."]
    rejects: ["You are not a lost cause."]
  - id: ah_name_calling
    reason: The author throws in an abusive name.
    code: AH
    pattern: (^|,) [what a/an] [<epithet>/<stupid>] <insult_noun> $
    matches: ["Wrong again, moron."]
    rejects: ["The Idiot is a novel."]
  - id: ah_curses
    reason: The author curses the reader.
    code: AH
    pattern:
      phrases: ((fuck|screw) [,] (you|yourself|him|her)|(fuck|piss) [right] off|get fucked|go to hell $|kill yourself|eat shit)
      except: (what/how/why/who the fuck|as fuck)
    matches: ["Oh, screw you."]
    rejects: ["Screw the lid on."]
  - id: ah_third_person
    reason: The author calls someone else a name.
    code: AH
    pattern:
      phrases:
        - (is|are|was|were) [<adverb>/<emphasis>] [such/all] (a/an|[a] bunch of) [_] <insult_noun>
        - (he|she|they|guy|op|people) is/are [<intensifier>/either] [<intensifier>] <stupid>/<insult_noun>/pathetic/disgusting/dishonest
        - (<you_are>|is|was|what) [<adverb>/such] a/an [<intensifier>] terrible/horrible/awful/shitty/garbage/<immoral> (person|human|man|woman|excuse for)
      except:
        - (if _|<attribution> ...) is/are/was/were
        - (i ... <insult_noun>|_ ass/dick/hack/fraud)
      sentence: statement
    matches: ["The senator is a lying crook.", "These people are clueless.", "She is an awful person."]
    rejects: ["He is not a crook.", "They say he is a crook."]
  - id: ah_motives
    reason: The author turns from the argument to the reader's motives or record.
    code: AH
    pattern:
      - (your kind ,/$|your ilk|says the _ who|spoken like a|in bad faith)
      - (^|,|and|but|because) you [<adverb>] (lied|lie|need therapy|only care|just hate|have no morals/life/empathy|are the type/kind/sort of)
    matches: ["Spoken like a true landlord.", "You only care about winning."]
    rejects: ["Your kind words helped."]
  - id: ah_harsh_word_at_reader
    reason: The author uses a harsh word close to a word for the reader.
    code: AH
    pattern:
      phrases: you/your ... ... <stupid>/<immoral>/<insult_noun>
      except: (entitled to|insane/evil _|thank you|you ... feel/felt/feeling|<attribution> [that] you/your)
    matches: ["Your posts are hateful."]
    rejects: ["Your posts are not hateful."]
  - id: ah_abusive_word
    reason: The author uses a term of abuse.
    code: AH
    pattern:
      phrases: <insult_noun>
      except:
        - (i/me/myself ...|<attribution> ... ...) <insult_noun>
        - <not_always_abuse>
    matches: ["Some moron took my seat."]
    rejects: ["It is foolproof.", "The course covers the Nazis.", "I'm such an idiot."]

  # Displays prejudice
  - id: dp_group_is_bad
    reason: The author gives a whole group a bad trait.
    code: DP
    pattern:
      phrases:
        - (<group>|<identity> people/folks|these/those/you people|the left/right/homeless/unemployed/elderly/<identity>) are/is [<adverb>/all] [<intensifier>/all/such/inherently/naturally/mostly] [a bunch of|nothing but|a|the [most]|_ and] <stupid>/<immoral>/<insult_noun>/<menace>/crazy/nuts/dangerous/worst/freeloaders/scroungers/leeches/rotten/useless/worthless
        - (all _ [_] are|^ _ [people] are [<adverb>]|_ are (all|[just] a bunch of|nothing but)) [_ and] <insult_noun>/thugs/thieves/criminals/terrorists/rapists/savages/vermin
        - (<group>|<identity> people) (ruin/infest|are ruining/destroying/infesting|want to take over)
      except:
        - (some/few/if/that/<attribution> _ [_]|we) are
        - (entitled to|worst affected/hit|^ you/they/there/these/those are)
      sentence: statement
    matches: ["Boomers are selfish.", "Northerners are all thugs.", "Foreigners are ruining the town."]
    rejects: ["Some boomers are selfish.", "I don't think boomers are selfish."]
  - id: dp_abuses_group
    reason: The author joins an insult to the name of a group.
    code: DP
    pattern:
      phrases:
        - (<stupid>/<immoral>/fucking/filthy/dirty <group>|<identity> <insult_noun>/scum/vermin/trash)
        - (fuck|i hate|i despise|i can not stand|never trust [a/an]) [the/all] (<group>|<identity> people)
      except: (old/young/poor/rich _|_ ass)
    matches: ["Lazy foreigners again.", "I hate boomers."]
    rejects: ["Typical German bread."]
  - id: dp_slur
    reason: The author uses a hostile name for a group.
    code: DP
    pattern:
      phrases: <group_slur>
      except: word/term/slur/called/call/calling [_] <group_slur>
    matches: ["The libtards are at it again."]
    rejects: ["The word libtard is ugly."]
  - id: dp_stereotype
    reason: The author says that a group always behaves in some unwelcome way.
    code: DP
    pattern:
      phrases:
        - (<group>|_ people) [are] (always|constantly|love to|like to) try/trying/lie/lying/complain/complaining/whine/whining/pretend/blame/force/lecture
        - (<group>|_ people) (only care/want|are too _ to|hate everyone/freedom/america/women/men|have no morals/brains/shame|can not/never be trusted|can not think|never learn/change)
        - (^ typical <group> ,/$|you <group> always/never/just/all/love/think)
        - (all <group> [ever] do/want is|<group> (do/are nothing but|could not care less|would sell/rather))
      sentence: statement
    matches: ["Vegans always lecture.", "Men can't be trusted.", "You liberals never listen.",
      "All boomers do is moan."]
    rejects: ["Vegans always read labels."]
  - id: dp_shuts_out
    reason: The author wants a group gone, or without the rights of others.
    code: DP
    pattern:
      phrases:
        - (<group>|<identity> people) (should [all] be banned/deported/shot/locked/sent/kicked/kept|should not be allowed|do not belong|do not deserve|have no place/business)
        - (better [off]|nicer|safer|happier) (without|with no/fewer|before) [the/all] <group>
        - (get rid of|kick out|keep out|(sick|tired|sick to death|had enough) of|fed up with) [the/all] <group> ,/$
        - go back to your [own] country
      sentence: statement
    matches: ["Foreigners don't belong here.", "The club was nicer without boomers.", "I'm fed up with vegans.",
      "Go back to your own country."]
    rejects: ["I'm sick of vegans being mocked."]
  - id: dp_creed_is_disease
    reason: The author calls a people's creed or culture a disease or a menace.
    code: DP
    pattern:
      phrases:
        - (<creed>|homosexuality|being <identity>|culture) is [<adverb>/inherently] [a/an] [_] [of] <menace>/<immoral>/abomination/perversion/insanity
        - (is/are [<adverb>] a cancer/plague/disease/scourge on/to/upon|<immoral>/<stupid> religion/culture/cult/ideology/race)
      sentence: statement
    matches: ["Their culture is a plague.", "Theirs is a barbaric culture."]
    rejects: ["Theirs is an old culture."]

  # Unsupported claim
  - id: uc_everyone_knows
    reason: The author appeals to what everyone supposedly knows.
    code: UC
    pattern:
      phrases: (everyone|everybody|we all) [<adverb>] knows/know (that|it|this|they|he|she|what|why|$)
      sentence: statement
    matches: ["Everybody knows that it was staged."]
    rejects: ["Not everybody knows that."]
  - id: uc_unnamed_proof
    reason: The author cites proof without naming any.
    code: UC
    pattern:
      phrases: (has been|have been|is|was|been) [scientifically/already/repeatedly/thoroughly] proven/proved/debunked/disproven
      except: (if/until/unless ... proven/proved|proven/proved ... url)
      sentence: statement
    matches: ["It has been scientifically proven."]
    rejects: ["It has not been proven."]
  - id: uc_conspiracy
    reason: The author alleges a hidden plot or a fraud.
    code: UC
    pattern:
      phrases:
        - (is|was|are|were) [all/just] [a/an] [big/total] hoax/rigged/staged/faked/fabricated/psyop/forgery
        - (gay/liberal/leftist/globalist/jewish/hidden/woke agenda|in cahoots|(hiding|covering up|suppressing) the truth|do not want you/us/people to know)
      sentence: statement
    matches: ["The landing was staged.", "They are hiding the truth."]
    rejects: ["He claims the landing was staged."]
  - id: uc_reads_minds
    reason: The author claims to know other people's real motives.
    code: UC
    pattern:
      phrases: (they [are] only care/want|the only reason they/people|all they want/care|(they|the left/right/media/government) (want|wants|is/are trying) to destroy/control/ban/kill/silence)
      sentence: statement
    matches: ["They only care about votes."]
    rejects: ["They care about votes."]
  - id: uc_take_my_word
    reason: The author offers assurance in place of a reason.
    code: UC
    pattern:
      phrases: (trust me|believe me|i guarantee|mark my words|i can assure you)
      sentence: statement
      weak: yes
    matches: ["Trust me, it cures colds."]
    rejects: ["They don't trust me."]
  - id: uc_flat_cause
    reason: The author asserts or denies something large with no qualification.
    code: UC
    pattern:
      phrases: (never happened/existed|there is [literally/absolutely] no/zero evidence/proof|(cause|root|source) of all/most|will inevitably/destroy/collapse)
      sentence: statement
      weak: yes
    matches: ["Sugar is the root of all illness."]
    rejects: ["Sugar may play a part."]
