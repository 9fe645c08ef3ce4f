# Rules for words that are mentioned and not meant. They give no code, and nothing after their match in the
# same clause counts. docs/writing-rules.md explains the patterns. Every phrase has an example under `matches`.
format: 2

words:
  naming: [call, label, brand, dismiss, describe, paint, portray, smear, write off, refer to, stereotype, insult]
  naming_ing: [calling, labelling, labeling, branding, dismissing, describing, painting, portraying, smearing,
    writing off, referring to, stereotyping, insulting, accusing]
  named: [called, labelled, labeled, branded, dismissed as, described as, painted as, portrayed as, depicted as,
    smeared as, written off as, referred to as, stereotyped as, treated as, treated like, seen as, accused of,
    charged with, convicted of, suspected of, cleared of]
  objection: [wrong, unfair, unkind, cruel, rude, offensive, hurtful, unhelpful, unacceptable, bigoted, prejudiced,
    disrespectful, inaccurate, untrue, false, not true, not fair, not ok, not okay, not right, not nice, not kind,
    not acceptable, not helpful, not cool, never ok, never okay, no need, no reason, no excuse]
  hearsay_noun: [claim, claims, notion, idea, myth, stereotype, stereotypes, trope, lie, assumption, suggestion,
    allegation, allegations, accusation, accusations, rumour, rumor, rumours, rumors, charges]
  news_verb: [exposes, exposed, reveals, uncovers, alleges, alleged, accuses, denies, denied, condemns, warns, warned,
    apologises, apologizes, apologised, apologized, investigates, probes, sues, sued, slams, depicts, depicted, testified]
  news_source: [court, jury, judge, inquiry, tribunal, report, study, survey, documentary, film, novel, article,
    watchdog, police, prosecutors, witness, witnesses, critics, historians, researchers, spokesman, newspaper]
  # The negator in these cancels nothing.
  negator_idioms: [can not help, can not help but, could not help, could not help but, can not help thinking,
    can not help feeling, can not help noticing, can not but, can not believe, can not believe that, can not deny,
    can hardly deny, will not deny, do not deny, no denying, no doubt, without a doubt, without doubt, no question,
    no wonder, can not shake the feeling, can not rule out, can not discount, can not stop, can not wait,
    not be surprised, not surprise me, not afraid to, not ashamed to, not too proud to, not above, not hesitate to,
    do not mind, not only, not just, not to mention, more often than not, not unlikely, not impossible,
    nothing if not, could not agree more, not going to lie, will not lie, no offence, no offense, not to be rude,
    like it or not, believe it or not]

rules:
  - id: speaks_against_insult
    reason: The author speaks against an insult or a prejudice, and so only mentions it.
    code: neutral
    pattern:
      phrases:
        - (stop|quit|avoid|enough with|tired of|sick of|lay off|refrain from|no more|not [_] [be|go [around]]) <naming_ing>
        - (^|,|please|you|we|us|try|people) (do not|should not|must not|can not|never|not [to]) [just/ever] <naming>
        - <objection> [of/for _ [_]] to (<naming>|say|claim|suggest|assume|imply|tell|pretend|treat)
        - (^|,|that) (<naming_ing>|to <naming>|saying [that] [all] <group>)
        - i/we (do not agree/accept|disagree|deny|reject the _) that
        - (does|did) not [automatically/necessarily] (make _|mean)
        - stop/quit saying/implying/suggesting/assuming/claiming/telling [that] [all/every] <group>/<identity>/people/someone
      except: (can not/never describe|i did not mean|^ calling/painting (it|this|that) _ is/was (an understatement|generous))
    matches: ["Quit labelling newcomers as trolls.", "We should not call anyone a loser.",
      "It's unfair to suggest that tourists are thieves.", "Branding him a coward solves nothing.",
      "I don't accept that tourists are thieves.", "One mistake doesn't make her a fool.", "Stop implying that teenagers are criminals."]
    rejects: ["I would call him a coward."]
  - id: reports_insult
    reason: The author reports what others have said or found, and so only mentions it.
    code: neutral
    pattern:
      phrases:
        - (was|were|been|be|being|is|are|am|get|gets|got|getting) [_] <named>
        - labelled/labeled/branded/dubbed a/an [_] _ by
        - (for|after|over|denies|denied|kept|keep|keeps|started|about) <naming_ing>
        - (the|a|this|that|to|of|over|denies|denied|faces) [_] <hearsay_noun> that/of
        - (^ _ [_] [_] [_] <news_verb>|<news_source> [has] hears/heard/finds/found/says/said/told/reports/reported)
        - (he|she|someone|somebody|my/his/her/their/our/one/a/an/the _ [_]) (claims/claimed/insists/insisted/reckons/reckoned/ranted/shouted/yelled) [that]
        - (he|she|they|someone|somebody|my/his/her/their/our _) [once/always/even/just] (says/said/wrote that|told/tells me/her/him/us/them)
        - (the word/words/term/label/slur|words/terms/insults (like|such as))
      except:
        - (i/we/you/your/it/this/that/they [_] <news_verb>|the word/words of)
        - you/he/she/they (deserve/deserves/ought to|should) be <named>
    matches: ["The editor was branded a liar.", "She was fined for calling him a moron.",
      "He faces accusations of hypocrisy.", "Audit uncovers ridiculous spending.", "The word imbecile is French.",
      "Mayor dubbed a clown by locals.", "A caller insisted the vicar is a fraud.", "My aunt told him he was a disgrace."]
    rejects: ["You deserve to be called a liar."]
