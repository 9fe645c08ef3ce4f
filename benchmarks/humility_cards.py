"""The cards of the logistic models of humility."""

from pathlib import Path

from cards import LIMITS, audit_section, write_card

from lingrules.linear.labeller import LinearLabeller
from lingrules.models.storage import shipped_folder
from lingrules.tasks import HUMILITY
from lingrules.tasks.labelled import read_labelled

SOURCES = """\
- Reddit posts on religion, from other threads of Guo et al.'s dataset than its test posts (no licence stated)
- r/Buddhism and r/hinduism (riesentoaster/religious-subreddit-datascience; MIT)
- r/taoism (Hannitomado/taoism-reddit-research; no licence stated)
- Debates on religion and politics in the Internet Argument Corpus (Walker et al. 2012; no licence stated)
- Reddit on politics, COVID and other topics (bwallace/ACL-2014-irony,
  YuanyuanLei69/SubReddit_agreement_dataset and Jiaxin-Pei/Potato-Prolific-Dataset; no licence stated)
- GoEmotions (Demszky et al. 2020; Apache-2.0)
- r/ChangeMyView (Habernal et al. 2018; Apache-2.0)
- Synthetic comments that a language model wrote, in training/humility_comments.csv (MIT)"""
LESSONS = """It also learned from a fine-tuned distilroberta-base's probabilities for {count:,} unlabelled
texts. Those are posts, and their sentences, from the Internet Argument Corpus and from Reddit on religion
(bpberry0324/religious_denomination_classifier and myacarrizosa/reddit_nlp_classification; no licence stated),
and tweets from TweetEval (Barbieri et al. 2020; no restrictions of its own)."""
RAISED = """ Prejudice is so rare in those posts that a calibrated model misses most of it, so the odds of
`DP` were then multiplied by {}. Use its probability to rank texts, and not as a rate."""
IN_VIEW = """No template is among the training texts. The rules and the features of `linear` were revised with
the results in view, which flatters them."""
BASELINE = {
    "summary": """A baseline of Guo et al.: three-class logistic regression over {features:,} words. It keeps
the stop words, without which "I could be wrong" is only "wrong". Further models give the codes,
which are then made to agree with the label.""",
    "more": "",
    "left_out": "the names of groups and other proper names",
    "shift": "35% humble, 20% arrogant and 45% neutral texts",
    "limits": """It is here for comparison. It sees neither "I" nor the order of words, and learns topic
words, so use `linear` to measure anything.""",
}
LINEAR = {
    "summary": """Logistic regression for each of the 13 codes, over {features:,} named features. The label is
the likeliest one, and is also the side with more codes.""",
    "more": "\n- The rules' examples, and some synthetic comments again as hearsay, quotations and denials",
    "left_out": "the names of groups, other proper names, topic words, and concrete or informal words that "
    "carry no stance",
    "shift": "texts that are part of the way from those posts to equal shares of the three labels",
    "limits": """It does not see the text that a post replies to. It misses most prejudice that is politely
put, and can take a report of harm to a group for prejudice. It knows only the names of groups that are in
lingrules/lexicons/groups.csv, and finds less prejudice against other groups.""",
}


def write_humility_card(labeller: LinearLabeller, data: Path) -> None:
    words, trained = LINEAR if labeller.name == "linear" else BASELINE, labeller.card
    taught = trained["teacher_labelled_texts"]
    sections = {
        "Data": f"It learned from {trained['texts']:,} texts. Language models labelled them, and no person "
        f"checked the labels.\n\n{SOURCES}{words['more']}\n\n"
        f"{LESSONS.format(count=taught) if taught else ''} It has no "
        f"weight for a feature that fewer than {trained['settings']['min_count']} texts hold, or for "
        f"{words['left_out']}.",
        "Probabilities": "The codes' probabilities are calibrated to held-out posts on religion. The labels' "
        f"priors are shifted to those of {words['shift']}, so that the rarer labels are found more often. "
        "They are too high for a corpus that is mostly neutral, so validate on your own texts."
        + (RAISED.format(trained["prejudice_odds"]) if "prejudice_odds" in trained else ""),
        "Behavioural checks": f"{audit_section(labeller)}\n\n{IN_VIEW}",
        "Limits": f"{words['limits']} {LIMITS}",
    }
    posts = read_labelled(data / "humility" / "published.csv", HUMILITY)
    write_card(
        shipped_folder(HUMILITY, labeller.name),
        words["summary"].format(features=labeller.describe()["features"]),
        sections,
        {f"The {len(posts)} posts that Guo et al.'s two annotators labelled": posts},
        "train_humility.py",
    )
