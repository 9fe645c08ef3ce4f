# Rules for the seven humble codes. docs/humility.md explains the patterns.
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
        - in my [own] [humble/honest/personal] <viewpoint>/eyes/book/estimation
        - imo/imho
        - (to my mind|as i see it|the way i ... see/view/understand it|if you ask me|i for one)
        - (from my [own] [personal] <viewpoint>|from where i stand/sit|as far as i am concerned)
        - i am of the opinion/view/belief/mind
      even_if: negated
    matches: ["In my humble opinion the sequel is better.", "Too slow imo"]
    rejects: ["In her opinion the sequel is better."]
  - id: apb_only_my_view
    reason: The author plays the claim down as one person's view.
    code: APB
    pattern:
      - just/only/merely my/an/one [own/personal] <viewpoint>/thoughts/guess/experience/preference/feeling
      - my two/2 cents
      - (that|this|it) is just me (,|$)
      - i [can] only speak for/from/to
      - speaking [only] for myself
      - i (can|do) not speak for
      - (just a thought|ymmv|your mileage may vary|that is [just] how/what i see/feel/think/believe/understand)
    matches: ["That's just my take.", "I can only speak for my own team."]
    rejects: ["He can only speak French."]
  - id: apb_my_view_is
    reason: The author introduces a position as their own.
    code: APB
    pattern:
      - my [own/current] <viewpoint>/understanding/reading/impression/feeling/sense/guess/theory/thinking/hunch [of/on/about _ [_] [_]] [here] is/was
      - my personal/own <viewpoint>/understanding/experience/thoughts/faith/practice/preference/feeling/feelings
    matches: ["My take on the ending is that he dreamt it."]
    rejects: ["My car is in the shop."]
  - id: apb_personally
    reason: The author confines the claim to themselves.
    code: APB
    pattern:
      phrases:
        - i [do/would/am/have] [not] personally
        - personally [speaking] [,] i/my
        - (^|,) personally
        - for/to me personally
        - i ... ... personally (,|$)
      except: take/took/taking _ personally
    matches: ["Personally, I would wait."]
    rejects: ["I never take it personally."]
  - id: apb_i_believe
    reason: The author states a belief as theirs.
    code: APB
    pattern:
      phrases:
        - i [<adverb>/firmly/strongly] believe
        - i (tend|like|choose|prefer|am inclined|have come) to think/believe/see/view/feel/agree
        - i [would|tend to] lean towards/toward/to/more
        - i hold (that|the view|to)
      except: [i believe in you, what/if i believe]
    matches: ["I believe that people can change.", "I tend to think it's luck."]
    rejects: ["She said I believe anything.", "I believe in you!"]
  - id: apb_i_think
    reason: The author frames the claim as what they think.
    code: APB
    pattern:
      phrases: i [<adverb>] [<adverb>] think/reckon/suspect
      except:
        - i think about/of/you/your
        - when/whenever/what i think
        - i think ... ... <dismissive>/<dismissive_noun>/<insult_noun>/<stupid>
    matches: ["I think the plan is too costly."]
    rejects: ["I think about it daily.", "Nobody cares about \"I think so\" answers."]
  - id: apb_i_do_not_think
    reason: The author disagrees, and frames that as their own judgement.
    code: APB
    pattern:
      phrases:
        - i [<adverb>] do not [<adverb>/necessarily] think/believe/feel
        - i am not [<intensifier>] convinced/persuaded
        - i (see no|do not see any/a) problem/reason/harm/issue
      except: i do not think you
    matches: ["I don't think it matters much."]
    rejects: ["They don't think it matters."]
  - id: apb_i_would_say
    reason: The author offers the claim instead of asserting it.
    code: APB
    pattern:
      phrases:
        - i would [<adverb>] [have to] say/argue/think/guess/imagine/contend/consider
        - i [<adverb>] feel (like|that|as if/though)
        - i (have|get) the/a [gut] feeling/sense/impression
      except: [i feel like/that you/i/a/an/shit/crap/crying/doing/going/being, i would think that you]
    matches: ["I'd say it is about even.", "I feel like the rule is unfair."]
    rejects: ["I feel sick."]
  - id: apb_i_see_it_as
    reason: The author gives one reading as their own.
    code: APB
    pattern:
      - i [<adverb>] see/view/interpret/understand/regard/take/envision _ [_] [more] (as a/an/the/being/more|to mean|that/this way|differently)
      - i [have] [<adverb>] think/thought of ... as
      - i have always seen/felt/believed/viewed/understood/taken/interpreted
      - how/way i see/view/interpret/understand/read/look
    matches: ["I see the story as a warning."]
    rejects: ["I see a bus."]
  - id: apb_to_me
    reason: The author says how things look to them.
    code: APB
    pattern:
      - (^|,|but|and|so) to/for me (,|it|its|this|that|the|there|i|is|_ is/means)
      - seems/seem/feels/sounds/appears/looks/means ... to me
      - strikes me as
    matches: ["To me, it is a kind of poem.", "That seems wasteful to me."]
    rejects: ["Give it to me."]
  - id: apb_my_experience
    reason: The author rests the claim on their own experience.
    code: APB
    pattern:
      phrases:
        - in/from my [own] [_] experience/experiences
        - i have [<adverb>] found (that|it)
        - i [<adverb>] find it/that/this/the/them
        - works/worked/helps/helped for me
      weak: yes
    matches: ["In my experience, smaller classes help."]
    rejects: ["Experience helps."]
  - id: apb_i_guess
    reason: The author marks the claim as a supposition.
    code: APB
    pattern: {phrases: "i [<adverb>] guess/suppose/imagine/assume/figure/feel/consider/prefer"}
    matches: ["I suppose it could work."]
    rejects: ["Guess again."]
  - id: apb_speaking_as
    reason: The author says from which standpoint they speak.
    code: APB
    pattern:
      phrases:
        - as a/an [_] _ [myself] [,] i/we
        - from a/an/the [_] <identity> <viewpoint>
        - we [_] believe
        - in my/our <tradition>
        - my [own] beliefs/faith/views/convictions
    matches: ["As a nurse, I see the cost."]
    rejects: ["It works as a filter."]

  # Respects diverse perspectives
  - id: rdp_good_point
    reason: The author grants that another's point has merit.
    code: RDP
    pattern:
      phrases:
        - <praise> point/points/perspective/take/interpretation/insight/insights/viewpoint/counterpoint
        - (is/was/make/makes/made/has/had|^) [a/an] [<intensifier>] <praise> argument/arguments/objection/case
        - <praise> way (to|of) put/putting/look/looking/see/seeing/think/thinking
        - you [<adverb>] have/make/raise/made a point
        - your ... points/point/view/concerns is/are [<intensifier>] <praise>
        - (fair enough|point taken|well said/put|food for thought|that is [<intensifier>] fair/valid/reasonable/understandable)
    matches: ["You make a fair point about rents.", "Fair enough."]
    rejects: ["That is not a good argument."]
  - id: rdp_i_see_your_side
    reason: The author shows that they follow the other's reasoning.
    code: RDP
    pattern:
      - i [can/could] [<adverb>] see/understand/get/hear/appreciate where/why/how you/they/people/some/someone/others/he/she
      - i [can] [<adverb>] see/understand/get/hear what you (mean|are saying/getting)
      - i [can] [<adverb>] see/understand/get/take/appreciate your/their/his/her/the point/argument/concern/concerns/reasoning/appeal/sentiment/logic/<viewpoint>
      - i can/could [<adverb>] see/understand why/how/that
      - (i hear you|where you are coming from)
    matches: ["I can see why you would object.", "I get your point."]
    rejects: ["I don't see your point."]
  - id: rdp_respect
    reason: The author voices respect for other views or those who hold them.
    code: RDP
    pattern:
      phrases:
        - i/we [can] [<adverb>] respect/admire
        - respect/respecting/respectful/tolerate/honor/honour ... <viewpoint>/<tradition>/choice/choices/differences/decision
        - i have ... respect for
        - (respectfully disagree|agree to disagree|nothing against|mutual respect)
    matches: ["I respect your choice, though it isn't mine."]
    rejects: ["I don't respect their beliefs."]
  - id: rdp_views_differ
    reason: The author notes that people reasonably differ.
    code: RDP
    pattern:
      - different/differing/diverse/various/multiple/varying <viewpoint>/understandings/approaches/paths
      - <viewpoint>/answer/answers/practice/practices ... vary/varies/differ/differs
      - vary/varies/differ/differs [_] (from _ to|between|among|by person|depending)
      - (diversity|range|variety|spectrum) of <viewpoint>/thought
      - (others|some [people]|you|many|people) may/might/will/would disagree/differ
      - (different for everyone/everybody/each|everyone is different|open to interpretation)
      - depends on (who|whom) you ask
      - depends on the individual/person/<tradition>
    matches: ["Opinions vary from town to town."]
    rejects: ["Prices rose."]
  - id: rdp_each_their_own
    reason: The author leaves room for others to choose differently.
    code: RDP
    pattern:
      - to each their/his/her own
      - (whatever|what) works/feels [best/right] for/to you/them
      - entitled to your/their/his/her [own] <viewpoint>
      - (equally|perfectly|just as|both are|all are|are all|are both) valid
      - (no|not [just]) one/single right/correct/true/simple way/answer/path/interpretation
      - no right or wrong
      - your/their own path/journey/conclusions/way
      - (live and let live|personal choice/decision|between you and <deity>|only you can decide)
    matches: ["To each their own.", "There is no single right way to grieve."]
    rejects: ["Each owns a share."]
  - id: rdp_many_ways
    reason: The author allows that there is more than one good answer.
    code: RDP
    pattern:
      - there are many/multiple/several/different/other [different/valid] ways/paths to/of/up
      - different people [will] believe/see/have/interpret/feel
      - others see/read/interpret ... differently
      - (reasonable|good) people [can] (disagree|differ|on both sides)
      - (both|all|every|each) <viewpoint>/<tradition> has/have [some/its/their] merit/merits/value/something/truth/place
      - not everyone/everybody [will] agree/agrees/believes/sees
    matches: ["Reasonable people can disagree."]
    rejects: ["People disagree loudly."]
  - id: rdp_welcomes_difference
    reason: The author tells people who differ that they are free to, or welcome.
    code: RDP
    pattern:
      - (fine|ok|okay|free|welcome) (if you|to) disagree/believe/differ
      - all <tradition>/<viewpoint>/backgrounds are welcome
      - i do not judge/begrudge anyone/people/those/you/others
      - (that|it) is [entirely/really/totally] up to (you|each|the individual)
      - even though/if we differ/disagree
      - i am not [a/an] <identity>/believer [myself] [,] but i ... find/love/like/appreciate/enjoy/respect/admire
    matches: ["It's fine if you disagree."]
    rejects: ["It's fine if it rains."]
  - id: rdp_common_ground
    reason: The author looks for what different sides share or can teach.
    code: RDP
    pattern:
      - (common ground|interfaith|coexist|co-exist|(a lot|much|more) in common)
      - learn ... from (each other|one another|other|others|different|them)
      - truth/value/wisdom/beauty/merit/good in all/other/every/both/many/their/each
      - both sides ... valid/points/merit/right
      - (keep|with|have) an open mind
    matches: ["We can learn a lot from each other."]
    rejects: ["We learn from books."]
  - id: rdp_thanks_for_view
    reason: The author thanks someone for their view.
    code: RDP
    pattern:
      - <gratitude> ... ... your/the/this [_] <viewpoint>/insight/insights/input/thoughts/feedback
      - <gratitude> ... ... thoughtful/detailed/insightful/thorough/civil reply/response/answer/comment/discussion/post
    matches: ["Thanks for sharing your perspective."]
    rejects: ["Thanks for the lift."]
  - id: rdp_concession
    reason: The author grants something to the other side.
    code: RDP
    pattern:
      phrases:
        - i [would] [<adverb>] agree (with|that|,)
        - you are [<adverb>/partly] right/correct
        - (to be fair|in their/his/her defense/defence|granted ,|admittedly|on the other hand)
        - that [<adverb>] (makes ... sense|is [<adverb>] true|is [<intensifier>] interesting)
    matches: ["To be fair, they had no warning."]
    rejects: ["I don't agree with that."]
  - id: rdp_others_hold
    reason: The author sets out what other people hold.
    code: RDP
    pattern:
      phrases:
        - (some|many|other|others) [_] [would/may/might] believe/think/say/see/feel/hold/view/argue/prefer/consider/interpret
        - other/different <tradition>/<viewpoint>
        - not all/every <group>/<identity>
      weak: yes
    matches: ["Some teachers prefer phonics."]
    rejects: ["Some bread is left."]
  - id: rdp_although
    reason: The author agrees or understands while holding a different position.
    code: RDP
    pattern:
      - while/although/though i ... agree/disagree/understand/respect/appreciate
      - (while|although|though|even if/though) i (do|may|might) not [<adverb>] agree/share/follow
      - i [<adverb>] agree with (you|your|most|much|some|a lot) ... ... [,] but/however/though
    matches: ["While I disagree, the essay is careful."]
    rejects: ["While I cook, he reads."]

  # Embraces mystery
  - id: em_mystery
    reason: The author calls something a mystery.
    code: EM
    pattern:
      phrases:
        - is/are/remains/remain/its [<adverb>/all] [a] [_] mystery/mysteries/mysterious
        - (the|great|divine|holy|sacred|beautiful) mystery/mysteries
        - (mysterious ways|embrace/embracing/accept/accepting the unknown/uncertainty)
        - unknowable/ineffable/unfathomable/inscrutable/numinous
      except: [mystery to me why/how, mystery novel/novels/box/meat]
    matches: ["Consciousness remains a deep mystery."]
    rejects: ["It is no mystery.", "It is a mystery novel."]
  - id: em_beyond_us
    reason: The author places something beyond human understanding.
    code: EM
    pattern:
      - beyond/transcends/surpasses/exceeds/outside ... understanding/comprehension/grasp/knowing
      - (beyond|transcends) (our/human _|space/time/language/concepts)
      - (we|humans|minds|mind|brains) (can not|can never|will never|may never|might never|could never|are not able/meant to) [<adverb>/ever/possibly] know/understand/comprehend/grasp/fathom/explain
      - can not be [<adverb>] (known|understood|comprehended|grasped|described|put into words)
      - (beyond|stranger than) [anything/what] we [can] imagine/know/understand/suppose/conceive
      - i do not think we/anyone can/will [ever] [<adverb>] know/understand/comprehend
      - (ways|thoughts) are (higher|not our)
      - (our|human) [human] finite/limited [human] mind/minds/understanding/brains
      - (bigger|greater|larger|more) than (ourselves|we can [ever] know/understand/imagine/grasp)
    matches: ["Some things are beyond our comprehension.", "We may never know how it began."]
    rejects: ["The shop is beyond the bridge."]
  - id: em_nobody_knows
    reason: The author accepts that nobody has the answer.
    code: EM
    pattern:
      - (nobody|no one|none of us) [can] really/truly knows/know
      - (nobody|no one|none of us) [can] knows/know for sure/certain
      - only <deity> [<adverb>] knows
      - <deity> knows best
      - ok/okay/fine/comfortable/content/peace (with not|not to|to not) (know|knowing|have/having all)
      - comfortable/peace/live with [the] uncertainty/ambiguity/unknown/mystery
      - (nobody|no one|none of us) knows what happens/comes
      - (so much|a lot|many things) [that] we do not [yet] know/understand
      - some things/questions (can not|have no|are not meant|we will never|are beyond/unknowable)
      - (do not|not) (need|have) [to have/know] all the answers
    matches: ["Nobody really knows, and that's fine."]
    rejects: ["Nobody knows my password."]
  - id: em_wonder
    reason: The author speaks of awe or of what lies beyond the senses.
    code: EM
    pattern:
      phrases:
        - awe/mystical/transcendent/transcend/transcends/paradox/paradoxically/indescribable
        - (higher power|something greater/bigger/higher/beyond|interconnected|oneness|ultimate reality)
    matches: ["The night sky fills me with awe."]
    rejects: ["The sky is clear."]
  - id: em_open_question
    reason: The author leaves a large question open.
    code: EM
    pattern:
      phrases:
        - (who knows|we [<adverb>] do not [<adverb>] know|the unknown)
        - maybe/perhaps <deity>
        - (no way of knowing|no way to know|impossible to know|leap of faith|for a reason|<deity> has a plan)
        - (can not|hard to|difficult to) [<adverb>] (explain it|describe|put ... into words)
    matches: ["Who knows what comes after."]
    rejects: ["She knows who came."]
  - id: em_felt_presence
    reason: The author speaks of something felt that they do not try to explain.
    code: EM
    pattern:
      - feel/felt/sense/sensed/experience/experienced/experiences ... presence/divine/oneness/sacred
      - (mystical/transcendent experience/experiences|sense of wonder/awe|awe and wonder)
    matches: ["I felt a presence in the room."]
    rejects: ["I felt a draught."]

  # Recognizes limits of own knowledge
  - id: rl_could_be_wrong
    reason: The author allows that they may be mistaken.
    code: RL
    pattern:
      - i/we could/may/might/can [<adverb>] [very] [well] be [<intensifier>/way] wrong/mistaken/off/incorrect/misremembering/missing/misunderstanding/biased/misreading
      - (if|unless|maybe|perhaps) i am [not] [just] wrong/mistaken/missing/misunderstanding/misreading/misremembering
      - i may/might have misunderstood/misread/missed
      - i am [,] [of course] [,] [<adverb>] biased
      - ^ could/might/may be wrong
    matches: ["I could be wrong about that.", "Unless I'm mistaken, it closed."]
    rejects: ["You could be wrong about that.", "I don't think I could be wrong."]
  - id: rl_invites_correction
    reason: The author asks to be corrected or checked.
    code: RL
    pattern:
      - (correct me if|(can|someone|please) correct me|feel free to correct|(happy|open) to be/being corrected)
      - with a [_] grain/pinch of salt
      - do not (quote me|take my word)
      - am i wrong/missing/mistaken/misunderstanding
    matches: ["Take this with a pinch of salt."]
    rejects: ["Add some salt."]
  - id: rl_no_expert
    reason: The author disclaims expertise.
    code: RL
    pattern:
      - (i am|^) (no|not [<adverb>] a/an|by no means a/an|far from a/an) [_] expert/scholar/authority/specialist/theologian/historian/scientist/lawyer/doctor/economist/philosopher/professional
      - (i am|^) not [at all] [<intensifier>/that] [well] familiar/knowledgeable/versed/qualified/informed/educated/well-versed/well-read
      - i am ... (new to|beginner|novice|newbie|layman|layperson|amateur|still learning|unfamiliar|ignorant of/about/on)
      - (someone|others|people) [who is/are] [much] (more knowledgeable/qualified/informed|smarter than i/me)
      - (ianal|out of my depth/league|not my area/field)
    matches: ["I'm no expert on tax.", "I am fairly new to this."]
    rejects: ["You're no expert."]
  - id: rl_limited_knowledge
    reason: The author says that they know little of the matter.
    code: RL
    pattern:
      - my [<intensifier>] limited/basic/poor/rough/vague knowledge/understanding/experience/reading/research/grasp
      - my knowledge/understanding/memory ... (is|may be) [<intensifier>|a bit] limited/lacking/rusty/hazy/fuzzy/poor/incomplete
      - my [own] ignorance
      - i [<adverb>] do not [<adverb>] know [too/very/that] (much|enough|a lot|anything about|all|everything|the answer/details/specifics)
      - i know [very] little/nothing about/of
      - i [<adverb>] have not [<adverb>] read/studied/researched/looked
      - i do not have ... answer/answers
      - (all|what little) i know
    matches: ["I don't know much about opera.", "Pardon my ignorance."]
    rejects: ["You don't know much about opera."]
  - id: rl_still_learning
    reason: The author says that they are still working the matter out.
    code: RL
    pattern:
      - i (have|still have) (a lot|much|lots|so much) to learn
      - i am still [trying to] figure/figuring/work/working/learn/understand/wrestling
      - i do not (claim|pretend) to know/have/understand/be
      - i do not fully/completely/entirely/quite understand/grasp/know
      - i need to [do] (more|some) research/reading/study
    matches: ["I still have a lot to learn."]
    rejects: ["You have a lot to learn."]
  - id: rl_defers
    reason: The author says that they are badly placed to answer.
    code: RL
    pattern:
      - i am not the best/right [person/one] to
      - i can not [<adverb>] (speak to/for/on|comment on|say ,/$|answer that/this)
      - (someone else|others) [here] can/could/may/might/will [probably] ... better
      - i [have] only know/read/skimmed/studied/heard
      - (just|only) a guess|a wild/rough guess|shot in the dark|i am just/only guessing/speculating
      - (my _ is|i am) [a bit/little] rusty|been a while since i read/studied/looked
    matches: ["I'm not the best person to ask."]
    rejects: ["I'm not the best at chess."]
  - id: rl_not_sure
    reason: The author says that they are unsure.
    code: RL
    pattern:
      phrases:
        - (i am|^|,|but|still) [<adverb>] not [<intensifier>/exactly|100 "%"] sure/certain
        - i am [<adverb>|a bit/little] unsure/uncertain/undecided/torn
        - i can not [<adverb>] (be sure/certain|say/know/tell ... for sure/certain|prove)
      except: "sure [what/why/how/if/where/whether] you/your"
    matches: ["I'm not entirely sure that it helps."]
    rejects: ["I'm not sure why you bother."]
  - id: rl_do_not_know
    reason: The author says that they do not know.
    code: RL
    pattern:
      phrases:
        - i [<adverb>] do not [<adverb>] know/remember/recall
        - i can not [<adverb>] remember/recall
        - (idk|dunno|i have no idea/clue)
      except:
        - know/idea/clue/idk what/why/how/where ... you/your/people/anyone
        - know how much/many/else/anyone
        - (because|if|when|what|people|someone) i do not know
    matches: ["I honestly don't know."]
    rejects: ["I don't know why you bother."]
  - id: rl_as_far_as_i_know
    reason: The author limits the claim to what they know or recall.
    code: RL
    pattern:
      - as/so far as i (know|am aware|understand|can tell|remember|recall)
      - (afaik|iirc|to [the best of] my knowledge|off the top of my head|if i had to guess|if memory serves)
      - if i [am] remember/recall/remembering/understand/understanding ... correctly/right/rightly
      - from (what i [have] [can] know/understand/remember/gather/gathered/read/heard/recall/tell|my understanding)
    matches: ["As far as I know, it is free."]
    rejects: ["We walked as far as the lake."]
  - id: rl_puzzled
    reason: The author admits to not following something.
    code: RL
    pattern:
      phrases:
        - i am [<adverb>|a bit/little] confused/puzzled/lost
        - i [<adverb>] do not [<adverb>] (understand|think i [am] understand/understanding)
        - i ... (hard time|trouble|difficulty|struggle to|struggling to) understand/understanding/grasp/articulating/articulate
    matches: ["I'm a little confused by step two."]
    rejects: ["He is confused."]
  - id: rl_new_to_me
    reason: The author admits that something is new to them.
    code: RL
    pattern:
      phrases:
        - (i|^) (did not know/realize/realise|was not aware|was unaware|never knew)
        - i [have/had/would] never heard
    matches: ["I wasn't aware of that."]
    rejects: ["He never knew."]

  # Reconsiders beliefs
  - id: rb_changed_mind
    reason: The author says that their view has changed.
    code: RB
    pattern:
      phrases:
        - changed/changing/changes/shifted/altered/revised/updated my [_] mind/thinking/<viewpoint>
        - my mind/thinking/<viewpoint> ... changed/shifted/evolved
        - (convinced|persuaded|swayed) me
        - (opened my eyes|eye-opening|eye-opener|eye opening/opener|won me over|i have come around)
      except: [nothing ... changed/changes/convinced, if you ... changed]
    matches: ["That chart changed my mind."]
    rejects: ["You haven't changed my mind.", "Nothing has convinced me."]
  - id: rb_i_was_wrong
    reason: The author admits a mistake.
    code: RB
    pattern:
      phrases:
        - i was [<adverb>] wrong/mistaken/misinformed/incorrect
        - (i got that/it/this wrong|(apparently|looks like|guess|seems) i am wrong|i should have checked/read)
        - (i stand corrected|my mistake/bad ,/$|i take (that|it) back|i [will] concede/retract|i misread/misunderstood/misspoke)
        - <gratitude> ... (correcting|correction|clearing _ up|setting me straight)
      except: if i was
    matches: ["I stand corrected.", "Turns out I was wrong."]
    rejects: ["He said I was wrong."]
  - id: rb_will_rethink
    reason: The author is ready to think again.
    code: RB
    pattern:
      - i/me [will/should/must/might/may/am/have/had] [<adverb>] [need/have/going] [to] reconsider/rethink/reevaluate/re-evaluate/reassess/reconsidering/rethinking/reconsidered/reevaluated
      - i (will|need to|should) [<adverb>] [have/need to] (think|reflect) [more] about/on/over it/that/this/them
      - (given|gave|gives) me (a lot|something|much|lots|plenty) to think/consider/ponder
      - (made|makes|making|helps|helped) me (question|think twice|realize|realise|see)
      - i [am/have] started/starting/began/beginning (to question/doubt|questioning|doubting)
      - i am open to being persuaded/convinced/wrong
      - you may/might/could [well] be right
      - (open|willing|happy) to (change|changing|revise|revising) my
      - would change my mind/<viewpoint>
    matches: ["I'll have to rethink that."]
    rejects: ["You should rethink that."]
  - id: rb_new_angle
    reason: The author had not seen the matter that way before.
    code: RB
    pattern:
      - (i|^) [have/had/would] [<adverb>] never [<adverb>] (thought of/about|considered|looked at|realized|realised)
      - (i|^) (had|did|have) not [<adverb>] (thought of/about|looked at it|considered|think of|consider that/this)
      - (i [can] see/understand|that makes [more] sense) now
      - (on second thought|on reflection|now that i think about|i now see/realize/realise/understand)
    matches: ["I never thought of it that way."]
    rejects: ["They never thought of it."]
  - id: rb_takes_it_in
    reason: The author welcomes a fact or an explanation that is new to them.
    code: RB
    pattern:
      - (that|this) [<adverb>] (clears|cleared) it/things/that up
      - ^ oh/ah/ahh [,] (i see|that makes [more] sense)
      - (i|^) (did not know|never knew) that/this ,/$
      - (today i learned|learned something new)
    matches: ["Thanks, that clears it up."]
    rejects: ["That clears the table."]
  - id: rb_used_to_think
    reason: The author contrasts a former belief with the present one.
    code: RB
    pattern:
      - i used to [<adverb>] think/believe/assume/agree
      - i no longer think/believe/agree/hold
      - i [have] came/come to realize/realise/see/understand
      - (until i|i later/eventually|i have since) realized/realised/learned/learnt/understood
    matches: ["I used to think that it was harmless."]
    rejects: ["I used to swim."]
  - id: rb_thought_otherwise
    reason: The author notes that they had assumed something else.
    code: RB
    pattern:
      phrases:
        - i [had/have] (always|originally|initially|previously) thought/assumed/believed
        - (i had assumed/thought|than i thought/expected/realized/realised|i did not know/realize/realise that/this/it)
    matches: ["I had assumed that it was older."]
    rejects: ["They had assumed so."]
  - id: rb_learned
    reason: The author reports having learned something.
    code: RB
    pattern:
      phrases: ["i [have] [<adverb>/later/then] realized/realised/learned/learnt/discovered", "good to know"]
    matches: ["Then I realised how old it was."]
    rejects: ["She realised it."]
  - id: rb_will_look
    reason: The author means to follow up what they were told.
    code: RB
    pattern:
      phrases: i will/might/should/must [<adverb>] [have/need to] (look into|read up|do more/some reading/research|keep ... in mind)
    matches: ["I'll look into it."]
    rejects: ["Look into it."]
  - id: rb_you_are_right
    reason: The author opens by yielding the point.
    code: RB
    pattern: {phrases: "^ [<opener>] [,] [i guess/suppose/think] you are [<adverb>] right/correct (,|$)"}
    matches: ["Oh, you're right."]
    rejects: ["Turn when you are right by the gate."]

  # Seeks out new information
  - id: so_please_explain
    reason: The author asks someone to explain or expand.
    code: SO
    pattern:
      phrases:
        - can/could you/someone/anyone/somebody [please/maybe/perhaps] [please] <informing_verb>
        - would you [please] explain/elaborate/clarify/recommend/share/mind
        - can/could you be [a] [bit/little] more
        - (please|care to|mind) explain/elaborate/clarify/expand/explaining/elaborating/sharing
        - tell me/us more
      except: how can/could you
    matches: ["Could you elaborate on the second step?"]
    rejects: ["I could explain it."]
  - id: so_curious
    reason: The author says that they want to know.
    code: SO
    pattern:
      - (i am|^|just) [<adverb>/very] curious
      - (out of curiosity|genuine/honest/serious/sincere/quick question|genuinely/honestly asking)
      - i am/was [<adverb>] wondering
      - i [would] [<adverb>] (love|like|want|be interested|am interested|am trying|am eager) to/in [_] know/learn/hear/understand/learning/hearing/knowing
      - i have a/some/two [few] question/questions
      - (interested in|love|welcome|appreciate) [hearing] (your|any) thoughts/<viewpoint>/advice/recommendations (on|about)
      - (help me understand|i am looking for ... resources/advice/books/information/recommendations)
      - (may|can) i ask|if you do not mind me/my asking
    matches: ["I'm curious how you got there.", "I'd love to hear more."]
    rejects: ["Cats are curious."]
  - id: so_your_view
    reason: The author asks what someone thinks.
    code: SO
    pattern:
      phrases:
        - what is/are your/everyone's [_] <viewpoint>/thoughts/experience/experiences/definition/favorite/favourite/reasons/understanding
        - what/how do/would/did you [guys/all] think/feel/believe/see/view/interpret/define/reconcile/understand/respond/make/say
        - (^|,) [<opener>] do you [<adverb>] believe/feel/consider/agree/disagree/see
        - ^ [any] thoughts $
      except: do you really/honestly/actually/even
      sentence: question
    matches: ["What's your take on the new rule?"]
    rejects: ["What you think is your affair."]
  - id: so_meaning
    reason: The author checks what someone meant.
    code: SO
    pattern:
      phrases:
        - (do|did) you mean
        - what [exactly] do/does/did ... mean
        - are you [_] referring
        - what is the difference/meaning
        - (how so|in what way/sense|such as $)
      sentence: question
    matches: ["What do you mean by fair?"]
    rejects: ["I know what you mean."]
  - id: so_sources
    reason: The author asks for sources or recommendations.
    code: SO
    pattern:
      phrases:
        - (you have|got|have you|any|is/are there|what is/are your|where is the) ... <evidence>/recommendations/suggestions/book/books/resources/advice/tips/info/information/details
        - (does/do/did/has/can anyone/anybody|anyone/anybody [here/else] know/have|do you [happen to] know of/if/any/where/which/whether)
        - where can/could/do/did/should i/you find/read/learn/get/hear/start
        - ^ source/sources/link $
      sentence: question
    matches: ["Do you have a source for that?"]
    rejects: ["I have a source for that."]
  - id: so_asks_reader
    reason: The author puts an open question to the reader.
    code: SO
    pattern:
      phrases: (^|,) [<opener>] <question_word> ... <auxiliary>/made/makes/led/brought/draws you/your
      except: [<auxiliary> you even, are you on about, how can/could you, what the, are you talking about, why would you, <auxiliary> you not]
      sentence: question
    matches: ["How long have you kept bees?"]
    rejects: ["How could you say that?"]
  - id: so_open_question
    reason: The author asks an open question.
    code: SO
    pattern:
      phrases: ^ [<opener>] [,] <question_word> [_] <auxiliary>/about/happens
      except: [<auxiliary> not, why would/should]
      sentence: question
      weak: yes
    matches: ["When was the bridge built?"]
    rejects: ["What a day."]
  - id: so_closed_question
    reason: The author asks a yes-or-no question.
    code: SO
    pattern:
      phrases: ^ [<opener>] [,] <auxiliary> _
      except: <auxiliary> you really/seriously/even/honestly/actually/kidding/serious
      sentence: question
      weak: yes
    matches: ["Is there a second volume?"]
    rejects: ["Are you seriously asking?"]
  - id: so_interested
    reason: The author shows interest in what they were told.
    code: SO
    pattern:
      phrases: ["^ [<opener>] [,] [how/very/that is] interesting/fascinating", "i wonder", "learn/read more", "^ thanks/thank"]
      weak: yes
    matches: ["Interesting, I had assumed otherwise."]
    rejects: ["The loan bears interest."]

  # Mindful of others' feelings
  - id: mf_condolence
    reason: The author is sorry for what someone is going through.
    code: MF
    pattern:
      phrases:
        - sorry (to hear|for your|for what you|about your|[that] you are/have/had/were/went/feel/felt|[that] this/that happened/is/has)
        - (i am|^) so/very/really/truly/terribly sorry
        - (condolences|my heart goes/breaks/aches|i feel for/with you|i [can] sympathize/empathize/sympathise/empathise|my sympathies)
      except: ["sorry [,] but", "sorry [that] you are/were/have ... unable/<stupid>/<insult_noun>"]
    matches: ["I'm so sorry for your loss."]
    rejects: ["I'm so sorry, but that is false."]
  - id: mf_validates
    reason: The author recognises how hard something is for the other person.
    code: MF
    pattern:
      - that/this/it (sounds|must be|must have been|must feel|does sound) [<intensifier>] <distress>
      - i [can] [<adverb>] know/understand/imagine (how|what|that|it|this) ... <distress>
      - i [can] [<adverb>] know/understand/get (how you feel|your <distress>/feelings/frustration/situation/fear)
      - (what you are going through|i have been there|i can [<adverb>] relate|i [<adverb>] feel (you ,/$|your pain))
      - your feelings are
      - (understandable/natural/normal ... feel|that must hurt|^ that [really] sucks)
    matches: ["That sounds really exhausting."]
    rejects: ["That sounds right."]
  - id: mf_reassures
    reason: The author reassures the other person.
    code: MF
    pattern:
      - you are (not alone|not a bad|loved|worthy|enough $|brave|doing great/fine|always/most welcome|welcome here)
      - (not your fault|you did nothing wrong|you matter|no need to apologize/apologise/worry/feel|no shame in|nothing to be ashamed|nothing wrong with you|you deserve (better|love|to be happy/loved))
      - (do not|try not to) (worry|despair|give up|lose hope/heart|feel bad/guilty/ashamed|be [too/so] hard on|beat yourself|be afraid/ashamed/discouraged)
      - (it is|its) [<intensifier>/perfectly] ok/okay/normal/natural/alright to
      - (it|things|you) (gets|will get|will be|are going to be) better/easier/ok/okay/alright
      - (be kind/gentle/patient to/with yourself|take care of yourself|take your time|give yourself [some/a] time/grace/break/credit|forgive yourself)
      - (<deity>|we|he) [still] loves/love/forgives you
    matches: ["You are not alone, and it's not your fault."]
    rejects: ["You are not late."]
  - id: mf_good_wishes
    reason: The author wishes the other person well.
    code: MF
    pattern:
      phrases:
        - (i [<adverb>]|^) hope [that] (you|your|things|everything|all|it) ... find/feel/well/better/ok/okay/peace/helps/heal/safe/best/works
        - (i wish|wishing) you/her/him/them
        - (best wishes|best of luck|all the best|stay strong/safe/well|please be safe|^ thinking of you|hang in there|you got this|much love|get well)
        - sending ... love/hugs/strength/prayers/thoughts
        - (hugs|proud of you|happy/glad for you)
      except: i wish you would/could/had
    matches: ["I hope you feel better soon."]
    rejects: ["I wish you would stop."]
  - id: mf_blessing
    reason: The author prays for or blesses someone.
    code: MF
    pattern:
      - (i will|i am|i|will|^) [be] pray/praying/prayed (for|that you/your|you)
      - (my|our) [thoughts and] prayers/thoughts (are with|go out)
      - (you ... in my|have my) prayers/thoughts
      - may <deity>/he/you ... bless/blessed/guide/help/grant/give/comfort/heal/protect/find/ease/reward/with
      - (god bless|bless you|peace be with you)
    matches: ["Keeping you in my thoughts."]
    rejects: ["They pray at dawn."]
  - id: mf_no_offence
    reason: The author takes care not to give offence.
    code: MF
    pattern:
      - not [<adverb>] mean/meant/meaning/want/intend/intended/trying/wish ... <offence>/hurt/upset/attack/judge
      - no offense/offence/disrespect [is] intended/meant
      - (mean no|no) disrespect/judgment/judgement
      - not to be/sound <offence>
      - hope ... not ... <offence>/hurt/upset
      - hope ... not (come|comes|sound) [_] across/off/as/like
      - <apology>/forgive [me] if
      - i [<adverb>] apologize/apologise|my apologies
    matches: ["I don't mean to be rude."]
    rejects: ["I mean to be there."]
  - id: mf_offers_help
    reason: The author offers to listen or to help.
    code: MF
    pattern:
      - (feel free to|you can [always]) dm/pm/message/reach
      - if you [ever] need/want (to talk/chat/vent|someone|anything|help|support)
      - ((am|are) here for you|happy to help/talk/chat/listen|how are you doing/feeling/coping|are you ok/okay/alright)
    matches: ["Message me if you need to talk."]
    rejects: ["We need to talk."]
  - id: mf_urges_kindness
    reason: The author urges care for a third person's feelings.
    code: MF
    pattern:
      phrases:
        - be/being [<intensifier>/more] kind/gentle/patient/supportive/respectful/considerate/compassionate/caring/mindful/tactful
        - (respect|consider|mindful of|sensitive to|not hurt|about) their/his/her/people's/others feelings
        - go easy on him/her/them/yourself
        - let/show/tell/remind/sure them/him/her/he/she/they ... you love/care/support
      except: kind of
    matches: ["Be gentle when you tell her."]
    rejects: ["Be early when you visit."]
  - id: mf_warmth
    reason: The author adds a friendly touch.
    code: MF
    pattern:
      phrases:
        - (good luck|my friend ,/$|my brother/sister ,/$|congratulations|congrats|blessings|take care|aww|^ welcome)
        - (❤|💕|💜|💙|💗|🙏|🤗)
        - (hope this/that helps|glad [that] you|glad to hear|no worries|no pressure)
    matches: ["Congratulations, my friend."]
    rejects: ["The friend left."]
  - id: mf_points_to_support
    reason: The author points someone to comfort or support.
    code: MF
    pattern:
      phrases: (therapist|therapy|counselor/counsellor|support group/system|seek help|reach out|someone to talk|supportive|to heal)
    matches: ["A support group may help."]
    rejects: ["The beams support the roof."]
  - id: mf_sorry
    reason: The author says sorry.
    code: MF
    pattern: {phrases: "(i am|^) sorry", except: "sorry [,] but"}
    matches: ["Sorry about the delay."]
    rejects: ["Sorry, but no."]
  - id: mf_names_distress
    reason: The author speaks to the other person's hardship.
    code: MF
    pattern:
      phrases:
        - (your|you are|you feel) [feeling] <distress>/wellbeing/well-being/feelings/safety
        - your mental health
    matches: ["Your grief will take time."]
    rejects: ["Your parcel will take time."]
