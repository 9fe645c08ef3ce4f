# Rules for the seven humble codes. docs/writing-rules.md explains the patterns.
# Every phrase has an example under `matches`.
format: 2

words:
  opener: [so, and, but, also, well, ok, okay, oh, ah, yeah, yes, now, then, hmm, hey, wait, wow, "no"]
  adverb: [really, actually, honestly, just, also, still, definitely, certainly, totally, completely, truly,
    genuinely, generally, personally, always, even, simply, absolutely, kind of, kinda, sort of, do, fully,
    clearly, obviously, probably, sincerely, quite]
  auxiliary: [do, does, did, is, are, was, were, can, could, would, will, should, has, have]
  question_word: [what, how, why, when, where, which, who]
  informing_verb: [explain, elaborate, clarify, expand, tell, share, describe, give, provide, point, recommend,
    suggest, link, list, help, specify, say, define, name, show, cite, summarize, summarise]
  deity: [god, allah, jesus, christ, the lord, the gods, the divine, the spirit, the universe]

rules:
  # Acknowledges personal beliefs
  - id: apb_in_my_opinion
    reason: The author labels the claim as an opinion.
    code: APB
    pattern:
      phrases:
        - in my [own] [humble/honest/personal] <viewpoint>/eyes/book/estimation/mind
        - imo/imho
        - (to my mind|as i see it|if you ask me|i for one|i am of the opinion/view/belief)
        - (from my [own] [personal] <viewpoint>|as far as i am concerned)
      even_if: negated
      yields: yes
    matches: ["In my humble opinion the sequel is better.", "Too slow imo", "As I see it, rents are the cause.",
      "From my point of view it worked."]
    rejects: ["In her opinion the sequel is better."]
  - id: apb_only_my_view
    reason: The author plays the claim down as one person's view.
    code: APB
    pattern:
      - (just/only/merely/purely|that is|this is|here is) my [own/personal/honest] <viewpoint>/thoughts/guess/experience/understanding/reading
      - (my two/2 cents|(that|this|it) is just me (,|$)|i [can] only speak for/from/of)
      - (just a thought|just an opinion|ymmv|that is [just] how/what i see/feel/think/believe/understand)
    matches: ["That's just my take.", "I can only speak for my own team.", "That's how I feel about it."]
    rejects: ["He can only speak French."]
  - id: apb_my_view_is
    reason: The author introduces a position as their own.
    code: APB
    pattern:
      phrases:
        - my [own/current/honest] <viewpoint>/reading/impression/feeling/sense/guess/theory/thinking/definition [of/on/about _ [_] [_]] [here] (is|was|would be)
        - my personal/own <viewpoint>/understanding/experience/thoughts/faith/practice/preference/feeling/feelings/way/life
        - (my understanding|as i understand it/this)
      yields: yes
    matches: ["My take on the ending is that he dreamt it.", "It goes against my own experience.",
      "To my understanding, it is optional."]
    rejects: ["My car is in the shop."]
  - id: apb_personally
    reason: The author confines the claim to themselves.
    code: APB
    pattern:
      phrases:
        - (i [do/would/am/have/can] [not]|for/to me) personally
        - (^|,|but) personally [speaking] [,] i/my/it
      yields: yes
    matches: ["I personally prefer the old one.", "Personally, I would wait."]
    rejects: ["I never take it personally."]
  - id: apb_i_believe
    reason: The author states a belief as theirs.
    code: APB
    pattern:
      phrases:
        - i [<adverb>/firmly/strongly] believe
        - i (tend|like|choose|prefer|am inclined|have come) to think/believe/see/view/feel/agree
        - (we [_] believe|my [own] beliefs/faith/views/convictions)
      except:
        - i believe in you
        - what/if i/we believe
      yields: yes
    matches: ["I believe that people can change.", "I tend to think it's luck.", "We believe in second chances."]
    rejects: ["She said I believe anything.", "I believe in you!"]
  - id: apb_i_think
    reason: The author frames the claim as what they think.
    code: APB
    pattern:
      phrases: i [<adverb>] [<adverb>] think/reckon
      except:
        - i think about/of/you/your
        - when/whenever/what i think
      yields: yes
    matches: ["I think the plan is too costly."]
    rejects: ["I think about it daily.", "Nobody cares about \"I think so\" answers."]
  - id: apb_i_do_not_think
    reason: The author disagrees, and frames that as their own judgement.
    code: APB
    pattern:
      phrases: i [<adverb>] do not [<adverb>/necessarily] think/believe/feel
      except: i do not think/believe you
      yields: yes
    matches: ["I don't think it matters much."]
    rejects: ["They don't think it matters."]
  - id: apb_i_would_say
    reason: The author offers the claim instead of asserting it.
    code: APB
    pattern:
      phrases:
        - i would [<adverb>] [have to] say/argue/contend/consider
        - i [<adverb>] feel (like|that|as if/though|it is|this is)
      except: i feel like/that you/i/a/an/shit/crap/crying/doing/going/being
      yields: yes
    matches: ["I'd say it is about even.", "I feel like the rule is unfair."]
    rejects: ["I feel sick."]
  - id: apb_i_see_it_as
    reason: The author gives one reading as their own.
    code: APB
    pattern:
      phrases:
        - i [do not] [<adverb>] see/view/interpret/understand/regard/take _ [_] [more] (as a/an/the/being/more/just|to mean|that/this way|differently)
        - i [have] [<adverb>] (think/thought of ... as|look at ... as)
        - how/way i [<adverb>] see/view/interpret/understand/read/look
      yields: yes
    matches: ["I see the story as a warning.", "I think of it as practice.", "The way I see it, both lost."]
    rejects: ["I see a bus."]
  - id: apb_to_me
    reason: The author says how things look to them.
    code: APB
    pattern:
      phrases:
        - (^|,|but|and|so|maybe) to/for me (,|it|its|this|that|the|there|i|is|_ is/means)
        - (to/for me is/means|(sense|important|meaningful|right|best|helpful) to/for me)
        - seems/seem/feels/appears/means ... to me
      yields: yes
    matches: ["To me, it is a kind of poem.", "Rest for me is a long walk.", "That seems wasteful to me."]
    rejects: ["Give it to me."]
  - id: apb_my_experience
    reason: The author rests the claim on their own experience.
    code: APB
    pattern:
      phrases:
        - (in/from my [own] [_] experience/experiences|anecdotally)
        - (i [have] [<adverb>] find/found (that|it ... helpful/useful/easier/better)|i [<adverb>] prefer|i have [<adverb>] learned/learnt/realized/realised)
        - (works/worked/work [best/well] for me|helps/helped me|resonates/resonated with me)
      yields: yes
    matches: ["In my experience, smaller classes help.", "I find that lists help.", "Walking has helped me a lot."]
    rejects: ["Experience helps."]
  - id: apb_as_a
    reason: The author names their role before they speak.
    code: APB
    pattern:
      phrases: (^|,) [speaking] as a/an [_] _ [myself] [,] i/we
      weak: yes
      yields: yes
    matches: ["As a nurse, I see the cost."]
    rejects: ["It works as a filter."]
  - id: apb_i_guess
    reason: The author marks the claim as a supposition.
    code: APB
    pattern:
      phrases: i [<adverb>] guess/suppose/suspect/imagine/consider
      weak: yes
      yields: yes
    matches: ["I suppose it could work."]
    rejects: ["Guess again."]
  - id: apb_speaking_as
    reason: The author says from which standpoint they speak.
    code: APB
    pattern:
      phrases: (in my/our <tradition>|my practice/path|i myself|i practice/practise/identify)
      yields: yes
    matches: ["In our tradition the eldest speaks first."]
    rejects: ["In their tradition the eldest speaks first."]

  # Respects diverse perspectives
  - id: rdp_good_point
    reason: The author grants that another's point has merit.
    code: RDP
    pattern:
      phrases:
        - <praise> point/points/perspective/take/interpretation/insight/insights/viewpoint/counterpoint
        - (is/was/make/makes/made/has/had|^) [a/an] [<intensifier>] <praise> (argument/arguments/objection/case|way to/of put/putting/look/looking)
        - you [<adverb>] have/make/raise/made a point
        - (fair enough|point taken|food for thought|that is [<intensifier>] fair/valid/reasonable/understandable)
      yields: yes
    matches: ["That's a fair point about rents.", "She makes a strong case.", "You do have a point.", "Fair enough."]
    rejects: ["That is not a good argument."]
  - id: rdp_i_see_your_side
    reason: The author shows that they follow the other's reasoning.
    code: RDP
    pattern:
      - i [can/could] [<adverb>] see/understand/get/hear/appreciate where/why/how you/they/people/some/someone/others/he/she
      - i [can] [<adverb>] see/understand/get/hear what you (mean|are saying/getting)
      - i [can] [<adverb>] see/understand/get/take/appreciate your/their/his/her/the/both point/argument/concern/concerns/reasoning/appeal/sentiment/logic/sides/<viewpoint>
      - i can/could [<adverb>] see/understand why/how/that
      - (i hear you|where you are coming from)
    matches: ["I see why you would object.", "I get what you're saying.", "I take your point.",
      "I can see how that looks.", "I hear you."]
    rejects: ["I don't see your point."]
  - id: rdp_respect
    reason: The author voices respect for other views or those who hold them.
    code: RDP
    pattern:
      - i/we [can] [<adverb>] respect/admire/applaud
      - respect/respecting/respectful/honor/honour ... <viewpoint>/<tradition>/choice/choices/differences/decision/right
      - (respectfully disagree|agree to disagree|nothing against|mutual respect)
    matches: ["I admire their patience.", "We should respect her choice.", "Let's agree to disagree."]
    rejects: ["I don't respect their beliefs."]
  - id: rdp_views_differ
    reason: The author notes that people reasonably differ.
    code: RDP
    pattern:
      phrases:
        - different/differing/diverse/various/multiple/varying/several/many <viewpoint>/understandings/approaches/paths/definitions
        - <viewpoint>/answer/answers/practice/practices/traditions ... vary/varies/differ/differs
        - (diversity|range|variety|spectrum) of <viewpoint>/thought
        - (others|some [people]|you|many|people) may/might/will/would disagree/differ
        - (different for everyone/everybody/each|everyone is different|different people|open to interpretation|depends on the individual/person/<tradition>)
      yields: yes
    matches: ["There are several interpretations.", "Opinions vary from town to town.",
      "We have a range of views here.", "Others may disagree.", "It is different for everyone."]
    rejects: ["Prices rose."]
  - id: rdp_each_their_own
    reason: The author leaves room for others to choose differently.
    code: RDP
    pattern:
      - (to each their/his/her own|live and let live|personal choice/decision|is [entirely/really/totally] up to (you|each|the individual))
      - (works/work/feels [best/right]|is right/best) for you/them/some/others
      - (equally|perfectly|totally|just as|both are|all are|are all|are both) valid/acceptable/fine
      - (no|not [just]) [one/single] (right or wrong|right/wrong/correct way/answer/path)
      - (find|follow|choose|make|has|have|on) your/their own path/journey/conclusions/way/truth/decision/decisions
      - (you are free/allowed to|you do not have to believe/agree/accept|however/whichever you like/want/prefer|decide for yourself)
      - (there is|^) nothing wrong with (that|it|being|having)
    matches: ["To each their own.", "Do what works for you.", "Both are valid.",
      "There is no single right way to grieve.", "You have to find your own path.", "You are free to skip it.",
      "There's nothing wrong with that."]
    rejects: ["Each owns a share."]
  - id: rdp_common_ground
    reason: The author looks for what different sides share or can teach.
    code: RDP
    pattern:
      phrases:
        - (common ground|coexist|co-exist|(a lot|much|more) in common|(lead/leads/leading|paths) to the same)
        - (learn ... from (each other|one another|other|others|different)|truth/value/wisdom/beauty/merit in all/other/every/both/many/their/each/that)
      yields: yes
    matches: ["We have much in common.", "We can learn a lot from each other."]
    rejects: ["We learn from books."]
  - id: rdp_thanks_for_view
    reason: The author thanks someone for their view.
    code: RDP
    pattern:
      phrases:
        - <gratitude> ... ... your/the/this [_] <viewpoint>/insight/insights/input/thoughts/feedback
        - <gratitude> ... ... thoughtful/detailed/insightful/thorough/civil reply/response/answer/comment/discussion/post
      yields: yes
    matches: ["Thanks for sharing your perspective.", "Thank you for the thoughtful reply."]
    rejects: ["Thanks for the lift."]
  - id: rdp_concession
    reason: The author grants something to the other side.
    code: RDP
    pattern:
      phrases:
        - i [would] [<adverb>] agree (with|that|,)
        - you are [<adverb>/partly] right/correct
        - (that/this [<adverb>] (makes [more/perfect] sense|may be true)|it is true that)
        - (while|although|though) i ... agree/disagree/understand/respect/appreciate
      yields: yes
    matches: ["I agree that it is costly.", "You are partly right.", "That may be true.",
      "While I disagree, the essay is careful."]
    rejects: ["I don't agree with that."]
  - id: rdp_others_hold
    reason: The author sets out what other people hold.
    code: RDP
    pattern:
      phrases:
        - (some|many|other|others) [_] [would/may/might] believe/think/see/feel/hold/view/argue/prefer/consider/interpret/find
        - other/different <tradition>/<viewpoint>
      weak: yes
      yields: yes
    matches: ["Some teachers prefer phonics.", "Other schools start later."]
    rejects: ["Some bread is left."]
  - id: rdp_limits_claim
    reason: The author takes care not to overstate the case.
    code: RDP
    pattern:
      phrases: (i am not saying|not to say that|to be fair|in fairness|admittedly|not necessarily)
      weak: yes
      yields: yes
    matches: ["To be fair, they had no warning."]
    rejects: ["The fair is in town."]

  # Embraces mystery
  - id: em_mystery
    reason: The author calls something a mystery.
    code: EM
    pattern:
      phrases:
        - (is/are/remains/remain/its [<adverb>/all] [a] [_]|great/divine/beautiful) mystery/mysteries
        - (unknowable/ineffable/unfathomable/indescribable|mysterious ways)
      except: (mystery to me why/how|mystery novel/novels/box/meat)
      yields: yes
    matches: ["Consciousness remains a deep mystery.", "The rest is unknowable."]
    rejects: ["It is no mystery.", "It is a mystery novel."]
  - id: em_beyond_us
    reason: The author places something beyond human understanding.
    code: EM
    pattern:
      phrases:
        - beyond/transcends/surpasses/exceeds ... understanding/comprehension/grasp/knowing/words/language/concepts
        - (we|humans|minds|mind|language|words) (can not|can/will/may/might/could [just] never) [<adverb>/ever/possibly] [be able to] know/understand/comprehend/grasp/fathom/describe
      except: beyond your
    matches: ["Some things are beyond our comprehension.", "We may never know how it began."]
    rejects: ["The shop is beyond the bridge."]

  # Recognizes limits of own knowledge
  - id: rl_could_be_wrong
    reason: The author allows that they may be mistaken.
    code: RL
    pattern:
      phrases:
        - (i/we|^|,|but) could/may/might [<adverb>] [very] [well] be [<intensifier>/way] wrong/mistaken/off/incorrect/misremembering/missing/misunderstanding/biased/misreading/confused
        - (if|unless|maybe|perhaps) i am/are [not] [just/simply] wrong/mistaken/missing/misunderstanding/misreading/misremembering
        - (i may/might have|unless i|if i) misunderstood/misread/missed/misinterpreted
      yields: yes
    matches: ["I could be wrong about that.", "Unless I'm mistaken, it closed.", "I may have misread the table."]
    rejects: ["You could be wrong about that.", "I don't think I could be wrong."]
  - id: rl_may_have_erred
    reason: The author allows that they have made a mistake, or that their view has one.
    code: RL
    pattern:
      phrases:
        - i (could/may/might [<adverb>/well/easily] have|have [probably]|probably) (been [too] wrong/mistaken/hasty/unfair|[got/gotten] _ [_] wrong/muddled/backwards|misjudged/overlooked/misremembered/misinterpreted/misunderstood/erred)
        - (my [own/earlier] _|mine) could/may/might [<adverb>/well/easily] be wrong/mistaken/flawed/incorrect/off/faulty/outdated/biased
        - (i turn/turned out to be wrong/mistaken|i am [<adverb>] (out of my depth|fallible)|my [own] grasp/knowledge/understanding [of _] is shaky/limited/patchy/thin/poor)
      except: i have (been wrong|_ [_] wrong)
      yields: yes
    matches: ["I may well have got the dates wrong.", "My figures could be outdated.", "I'm out of my depth on tax law."]
    rejects: ["Your figures could be outdated."]
  - id: rl_invites_correction
    reason: The author asks to be corrected or checked.
    code: RL
    pattern:
      - (correct me if|(can|someone|please) correct me|feel free to correct|(happy|glad|open) to be/being corrected)
      - (with a [_] grain/pinch of salt|do not quote me|what do i know)
    matches: ["Please correct me.", "Take this with a pinch of salt."]
    rejects: ["Add some salt."]
  - id: rl_no_expert
    reason: The author disclaims expertise.
    code: RL
    pattern:
      - (i am/are|^) (no|not [<adverb>] [a/an]|by no means a/an|far from a/an) [_] expert/scholar/authority/specialist/theologian/historian/scientist/lawyer/doctor/economist/philosopher
      - (i am [also]|^) not/less [at all|100 "%"] [<intensifier>/that/as] [well] familiar/knowledgeable/versed/qualified/informed/educated/well-versed/aware
      - i am ... (new to|beginner|novice|newbie|newcomer|layman|amateur|still learning|unfamiliar|ignorant of/about/on)
    matches: ["I'm no expert on tax.", "I'm not very familiar with it.", "I am fairly new to this."]
    rejects: ["You're no expert."]
  - id: rl_limited_knowledge
    reason: The author says that they know little of the matter.
    code: RL
    pattern:
      - my (ignorance|[<intensifier>] limited/basic/poor/rough/vague/simple knowledge/understanding/experience/reading/research)
      - i [<adverb>] (do not [<adverb>] know [too/very/that] (much|enough|a lot|anything about|all|everything|the answer/details)|know [very] little/nothing about/of)
      - i [<adverb>] (have not [<adverb>] read/studied/researched/looked|[have] only know/read/skimmed/studied/heard)
      - (i (do not have ...|have no) answer/answers|(all|what little) i know|i can not [<adverb>] (say|answer|speak to/for/on))
      - i ([still] have (a lot|much) to learn|do not claim/pretend to|do not fully/completely/entirely/quite understand/grasp/know)
    matches: ["Pardon my ignorance.", "I don't know much about opera.", "I haven't read the report.",
      "I don't have all the answers.", "I still have a lot to learn."]
    rejects: ["You don't know much about opera."]
  - id: rl_not_sure
    reason: The author says that they are unsure.
    code: RL
    pattern:
      phrases:
        - (i am/are|^|,|but|still) [<adverb>] not [<intensifier>/exactly|100 "%"] sure/certain
        - i am [<adverb>|a bit/little] unsure/uncertain/undecided/torn
        - i can not [<adverb>] (be sure/certain|say/know/tell ... for sure/certain|prove)
      except: sure [what/why/how/if/where/whether] you/your
      yields: yes
    matches: ["I'm not entirely sure that it helps.", "I'm a bit unsure.", "I can't be certain."]
    rejects: ["I'm not sure why you bother."]
  - id: rl_do_not_know
    reason: The author says that they do not know.
    code: RL
    pattern:
      phrases:
        - i/we [<adverb>] do/can not [<adverb>] know/remember/recall
        - (idk|dunno|i (have no|do not have any) idea/clue)
      except:
        - know/idea/clue/idk what/why/how/where ... you/your/people/anyone
        - know how much/many/else/anyone
        - (because|if|when|what|people|someone) i/we do not know
      yields: yes
    matches: ["I honestly don't know.", "I have no idea."]
    rejects: ["I don't know why you bother."]
  - id: rl_as_far_as_i_know
    reason: The author limits the claim to what they know or recall.
    code: RL
    pattern:
      phrases:
        - as/so far as i (know|am aware|understand|can tell/see|remember|recall)
        - (afaik|iirc|to [the best of] my knowledge|off the top of my head|if i had to guess|just/only a guess)
        - if i [am] remember/recall/remembering/understand/understanding ... correctly/right/rightly
        - from what i [have] [can] know/understand/remember/gather/gathered/read/heard/recall/tell
      yields: yes
    matches: ["As far as I know, it is free.", "To my knowledge it still runs.", "If I remember rightly, it rained.",
      "From what I gather, it closed."]
    rejects: ["We walked as far as the lake."]
  - id: rl_puzzled
    reason: The author admits to not following something.
    code: RL
    pattern:
      phrases:
        - i am [<adverb>/so|a bit/little] confused/puzzled
        - i ([<adverb>] do not [<adverb>] understand|... (hard time|trouble|difficulty|struggle to|struggling to) understand/understanding/grasp)
      except: understand why/how ... you/people/anyone
      yields: yes
    matches: ["I'm a little confused by step two.", "I have trouble understanding it."]
    rejects: ["He is confused."]
  - id: rl_new_to_me
    reason: The author admits that something is new to them.
    code: RL
    pattern:
      phrases:
        - (i|^) (did not [even] know/realize/realise|was not aware|was unaware|never knew)
        - i [have/had/would] never/not heard
      yields: yes
    matches: ["I wasn't aware of that.", "I've never heard of it."]
    rejects: ["He never knew."]

  # Reconsiders beliefs
  - id: rb_changed_mind
    reason: The author says that their view has changed.
    code: RB
    pattern:
      phrases:
        - changed/changing/changes/shifted/altered/revised/updated my [_] mind/mindset/thinking/<viewpoint>
        - (my mind/thinking/<viewpoint> ... changed/shifted/evolved|convinced/persuaded/swayed me)
      except: (nothing ... changed/changes/convinced|if you ... changed)
    matches: ["That chart changed my mind.", "My view has shifted."]
    rejects: ["You haven't changed my mind.", "Nothing has convinced me."]
  - id: rb_i_was_wrong
    reason: The author admits a mistake.
    code: RB
    pattern:
      phrases:
        - i was [<adverb>] wrong/mistaken/misinformed/incorrect
        - (i stand corrected|my mistake/bad ,/$|mistake on my part|i take (that|it) back|i [will] concede/retract|i misread/misunderstood/misspoke)
      except: if i was
    matches: ["Turns out I was wrong.", "I stand corrected."]
    rejects: ["He said I was wrong."]
  - id: rb_will_rethink
    reason: The author is ready to think again.
    code: RB
    pattern:
      - i (will/should/must/might/may [have/need to]|need to) reconsider/rethink
      - (you may/might/could [<adverb>/well] be right|(would|open/willing/happy to) change/changing my mind/<viewpoint>)
    matches: ["I'll have to rethink that.", "You may be right."]
    rejects: ["You should rethink that."]
  - id: rb_new_angle
    reason: The author had not seen the matter that way before.
    code: RB
    pattern:
      - (i|^) [have/had/did/would] [<adverb>] never/not [<adverb>] (thought/think of/about it/that/this|considered|looked at it|realized|realised)
      - ((i [can] see/understand|makes [more] sense) now|on second thought|now that (i think about|you say/mention)|i now see/realize/realise/understand)
    matches: ["I never thought of it that way.", "I see now."]
    rejects: ["They never thought of it."]
  - id: rb_you_are_right
    reason: The author opens by yielding the point.
    code: RB
    pattern:
      phrases: ^ [<opener>] [,] [i guess/suppose/think] you are [<adverb>] right/correct (,|$)
      yields: yes
    matches: ["Oh, you're right."]
    rejects: ["Turn when you are right by the gate."]
  - id: rb_learned
    reason: The author reports having learned something.
    code: RB
    pattern:
      phrases: i [have] [<adverb>/later/then] (realized/realised/learned/learnt/discovered|came/come to realize/realise/see/understand)
      weak: yes
      yields: yes
    matches: ["Then I realised how old it was."]
    rejects: ["She realised it."]
  - id: rb_thought_otherwise
    reason: The author notes that they had assumed something else.
    code: RB
    pattern:
      phrases: (i [had/have] always/originally/initially thought/assumed/believed|i used to think/believe|i had assumed/thought|than i thought/expected)
      weak: yes
      yields: yes
    matches: ["I had assumed that it was older."]
    rejects: ["They had assumed so."]

  # Seeks out new information
  - id: so_please_explain
    reason: The author asks someone to explain or expand.
    code: SO
    pattern:
      phrases:
        - can/could/would you/someone/anyone/somebody [please/maybe/perhaps] [please] (<informing_verb>|mind|be [a] [bit/little] more)
        - (please [,]|care to|mind) explain/elaborate/clarify/expand/share/explaining/elaborating/sharing
        - (tell me/us more|please let me know)
      except: how/why can/could/would you
      yields: yes
    matches: ["Could you elaborate on the second step?", "Please explain.", "Tell me more."]
    rejects: ["I could explain it."]
  - id: so_curious
    reason: The author says that they want to know.
    code: SO
    pattern:
      phrases:
        - (i am|i would be|^|just) [<adverb>/very] curious
        - (out of curiosity|genuine/honest/serious/sincere/quick question|genuinely/honestly asking|i have a/some/two [few] question/questions)
        - i am/was [<adverb>] wondering
        - i [would] [<adverb>] (love|like|want|be interested|am [very] interested|am trying|am open) to/in [_] know/learn/hear/understand/learning/hearing/knowing
        - ((may|can) i ask|if you do not mind me/my asking|help me understand)
      yields: yes
    matches: ["I'm curious how you got there.", "Honest question, why now?", "I was wondering about the dates.",
      "I'd love to hear more.", "May I ask why?"]
    rejects: ["Cats are curious."]
  - id: so_will_look
    reason: The author means to follow up what they were told.
    code: SO
    pattern: (i will/might/should/must|^ will|i need to) [<adverb>/go] [have/need to] (look into/up/at/it|read up|check [it/that/them/this/those] out|take a look|explore|research|do more/some reading/research)
    matches: ["I'll look into it."]
    rejects: ["Look into it."]
  - id: so_your_view
    reason: The author asks what someone thinks.
    code: SO
    pattern:
      phrases:
        - what is/are your/everyone's [_] <viewpoint>/thoughts/experience/experiences/definition/favorite/favourite/reasons/understanding
        - what/how do/would/did you [guys/all] think/feel/believe/see/view/interpret/define/reconcile/understand/respond/make/say
        - (^|,) [<opener>] do you [<adverb>] believe/feel/consider/agree/disagree
      except: do you really/honestly/actually/even
      sentence: question
      yields: yes
    matches: ["What's your take on the new rule?", "How do you see it?", "Do you agree?"]
    rejects: ["What you think is your affair."]
  - id: so_meaning
    reason: The author checks what someone meant.
    code: SO
    pattern:
      phrases:
        - (you mean|what [exactly] do/does/did ... mean|does that/this mean)
        - (are you [_] referring/saying|what is the difference/meaning|how so|in what way/sense)
      sentence: question
      yields: yes
    matches: ["What do you mean by fair?", "Are you referring to the second study?"]
    rejects: ["I know what you mean."]
  - id: so_sources
    reason: The author asks for sources or recommendations.
    code: SO
    pattern:
      phrases:
        - (you have|got|any|is/are there|what is/are your|where is the) ... <evidence>/recommendations/suggestions/book/books/resources/advice/tips/info/information/details
        - (does/do/did/has/can anyone/anybody/someone|anyone/anybody [here/else] know/have|do you [happen to] know of/if/any/where/which/whether)
        - where can/could/do/did/should i/you/we find/read/learn/get/hear/start
      sentence: question
      yields: yes
    matches: ["Do you have a source for that?", "Does anyone remember the title?", "Where should I start?"]
    rejects: ["I have a source for that."]
  - id: so_asks_reader
    reason: The author puts an open question to the reader.
    code: SO
    pattern:
      phrases: (^|,) [<opener>] what/how/when/where/which/who ... <auxiliary>/made/makes/led/brought/draws you/your
      except: (<auxiliary> you even/not|are you on/talking about|how can/could/dare you|what the|who are you|what are you (,|$)|what makes you|you possibly)
      sentence: question
      yields: yes
    matches: ["How long have you kept bees?"]
    rejects: ["How could you say that?"]
  - id: so_open_question
    reason: The author asks an open question.
    code: SO
    pattern:
      phrases: ^ [<opener>] [,] what/how/when/where/which/who [_] [of _] <auxiliary>/about/happens
      except: (<auxiliary> not|<auxiliary> you|what the|how is/about/can/would/are)
      sentence: question
      yields: yes
    matches: ["When was the bridge built?"]
    rejects: ["What a day."]
  - id: so_closed_question
    reason: The author asks a yes-or-no question.
    code: SO
    pattern:
      phrases: ^ [<opener>] [,] <auxiliary> _
      except: <auxiliary> not/you
      sentence: question
      yields: yes
    matches: ["Is there a second volume?"]
    rejects: ["Isn't it obvious?"]
  - id: so_presses_reader
    reason: The author puts a question that may be sincere or pointed.
    code: SO
    pattern:
      phrases: ^ [<opener>] [,] (<auxiliary> you|why <auxiliary>)
      except: <auxiliary> you really/seriously/even/honestly/actually/kidding/serious/not
      sentence: question
      weak: yes
      yields: yes
    matches: ["Have you been there?"]
    rejects: ["Are you seriously asking?"]
  - id: so_interested
    reason: The author shows interest in what they were told.
    code: SO
    pattern:
      phrases:
        - ^ [<opener>] [,] [how/very/that is] interesting/fascinating
        - (i wonder|^ thanks/thank)
      weak: yes
      yields: yes
    matches: ["Interesting, I had assumed otherwise.", "I wonder how it ends."]
    rejects: ["The loan bears interest."]

  # Mindful of others' feelings
  - id: mf_condolence
    reason: The author is sorry for what someone is going through.
    code: MF
    pattern:
      phrases:
        - sorry (to hear|for your|for what you|about your|[that] you are/have/had/were/went/feel/felt|[that] this/that happened/is/has)
        - (i am|^) so/very/really/truly/terribly sorry
        - (condolences|my heart goes/breaks/aches|i [<adverb>] feel [bad] for you|i [can] sympathize/empathize/sympathise/empathise|my sympathies)
      except: sorry ([,] but|[that] you are/were/have ... unable/<stupid>/<insult_noun>)
    matches: ["Sorry for your loss.", "I'm so sorry.", "My heart goes out to her."]
    rejects: ["I'm so sorry, but that is false."]
  - id: mf_validates
    reason: The author recognises how hard something is for the other person.
    code: MF
    pattern:
      phrases:
        - that/this/it (sounds|must be|must have been|must feel|has to be) [<intensifier>/immensely] <distress>
        - (what you are going through|i have been there|i can [<adverb>] relate|i [<adverb>] feel/get you ,/$|i ... know/understand how you feel|^ that [really] sucks)
        - (your|you are|you feel) [feeling] (<distress>/wellbeing/well-being/feelings/safety|mental health)
      except: you are awful/terrible/horrible/difficult/afraid/scared/upset
    matches: ["That sounds really exhausting.", "I can relate.", "Your grief will take time."]
    rejects: ["That sounds right."]
  - id: mf_reassures
    reason: The author reassures or encourages the other person.
    code: MF
    pattern:
      phrases:
        - you are [already] (not alone|not a bad|not doing anything wrong|loved|worthy|enough $|brave|doing great/fine/well|on the right track/path|always/most welcome|welcome here)
        - (not your fault|you did nothing wrong|no need to apologize/apologise/worry/feel|no shame in|nothing to be ashamed|you deserve (better|love|to be happy/loved)|no worries)
        - (do not|try not to) (worry|despair|give up|lose hope/heart|feel bad/guilty/ashamed|be [too/so] hard on|beat yourself|be afraid/ashamed/discouraged)
        - ((it|things|you) (gets|will get|will be|are going to be) better/easier/ok/okay/alright/fine|it is [<intensifier>/perfectly] ok/okay/normal/alright (to|$))
        - ((kind/gentle/patient/compassion to/with/for|take care of|forgive) yourself|take your time|give yourself [some/a] time/grace/break/credit|one step/day at a time)
      yields: yes
    matches: ["You are not alone.", "It's not your fault.", "Don't be so hard on yourself.", "It gets easier.",
      "Be gentle with yourself."]
    rejects: ["You are not late."]
  - id: mf_good_wishes
    reason: The author wishes the other person well.
    code: MF
    pattern:
      phrases:
        - (i [<adverb>]|^) hope [that] (you|your|things|everything|all|it|this|that|they|she|he) ... find/finds/feel/well/better/ok/okay/alright/peace/help/helps/heal/safe/best/works
        - (i wish|wishing|^ wish) you/her/him/them
        - (best wishes|best of luck|all the best|stay strong/safe/well|be/am thinking of you|hang in there|you got this|much love|get well|keep it up)
        - (hugs|sending ... love/strength|proud of you|happy/glad for you|glad [that] you|glad to hear)
      except: i wish you would/could/had
      yields: yes
    matches: ["I hope you feel better soon.", "Wishing you a quick recovery.", "Hang in there.", "I'm proud of you."]
    rejects: ["I wish you would stop."]
  - id: mf_blessing
    reason: The author prays for or blesses someone.
    code: MF
    pattern:
      phrases:
        - ((i will|i am|i|will|^) [be] pray/praying/prayed (for|that you/your|you)|in my prayers/thoughts)
        - may <deity>/he/you ... bless/blessed/guide/help/grant/give/comfort/heal/protect/find/ease/reward/with/happy/well/safe/free
        - (god bless|bless you|peace be with you)
      yields: yes
    matches: ["Keeping you in my thoughts.", "May you find some rest.", "Bless you for asking."]
    rejects: ["They pray at dawn."]
  - id: mf_no_offence
    reason: The author takes care not to give offence.
    code: MF
    pattern:
      phrases:
        - (not [<adverb>] (mean/meant/meaning/want/intend/intended/trying/wish ...|to be/sound) <offence>/hurt/upset/attack/judge/invalidate|hope ... not ... <offence>/hurt/upset)
        - (no offense/offence [is] intended/meant|no disrespect/judgment/judgement|not my intention)
        - <apology>/forgive [me] if
        - (i [<adverb>] [want to] apologize/apologise|my apologies)
      yields: yes
    matches: ["I don't mean to be rude.", "No disrespect to your teacher.", "Forgive me if this is blunt.",
      "I apologise for the tone."]
    rejects: ["I mean to be there."]
  - id: mf_offers_help
    reason: The author offers to listen or to help.
    code: MF
    pattern:
      - ((feel free to|you can [always]) dm/pm/message/reach|if you [ever] need/want (to talk/chat/vent|someone|anything|help|support))
      - ((am|are) here (for you|if you)|happy to help/talk/chat/listen|how are you doing/feeling/coping)
    matches: ["Message me if you need to talk.", "I'm here for you."]
    rejects: ["We need to talk."]
  - id: mf_urges_kindness
    reason: The author urges care for a third person's feelings.
    code: MF
    pattern:
      phrases: be/being [<intensifier>/more] kind/gentle/patient/supportive/respectful/considerate/compassionate/caring/tactful
      except: kind of
      yields: yes
    matches: ["Be gentle when you tell her."]
    rejects: ["Be early when you visit."]
  - id: mf_points_to_support
    reason: The author points someone to comfort or support.
    code: MF
    pattern:
      phrases: (therapist|counselor/counsellor|support group/system|reach out|someone to talk|to heal)
      yields: yes
    matches: ["A support group may help."]
    rejects: ["The beams support the roof."]
  - id: mf_sorry
    reason: The author says sorry.
    code: MF
    pattern:
      phrases: (i am|^) sorry
      except: sorry [,] but
      yields: yes
    matches: ["Sorry about the delay."]
    rejects: ["Sorry, but no."]
  - id: mf_warmth
    reason: The author adds a friendly touch.
    code: MF
    pattern:
      phrases: (good luck|, my friend/brother/sister ,/$|blessings|take care ,/$|^ welcome)
      weak: yes
      yields: yes
    matches: ["Good luck, my friend."]
    rejects: ["The friend left."]
  - id: mf_friendly_sign
    reason: The author congratulates someone or adds a sign of affection.
    code: MF
    pattern:
      phrases: (congratulations|congrats|aww)
      weak: yes
      yields: yes
    matches: ["Congratulations!"]
    rejects: ["The prize was a cup."]
