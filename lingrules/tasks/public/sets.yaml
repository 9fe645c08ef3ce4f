# The public data sets. Each has a table in pointers/, unless it is one `source` file as a whole.
self_belief/dev: {use: testing, texts: Reddit sentences}
self_belief/dev_tweets: {use: testing, texts: Tweets}
self_belief/dev_profiles: {use: testing, texts: Sentences of dating-site self-summaries}
self_belief/dev_chat: {use: testing, texts: Turns of chat}
self_belief/dev_surveys: {use: testing, texts: Sentences of survey answers on mood and worry}
self_belief/train: {use: training, texts: Reddit sentences}
self_belief/train_tweets: {use: training, texts: Tweets}
self_belief/train_profiles: {use: training, texts: Sentences of dating-site self-summaries}
self_belief/train_chat: {use: training, texts: Turns of chat}
self_belief/train_surveys: {use: training, texts: Sentences of survey answers and of r/offmychest}
self_belief/unlabelled: {use: teaching, texts: Reddit sentences}
self_belief/unlabelled_tweets: {use: teaching, texts: Tweets}
self_belief/unlabelled_profiles: {use: teaching, texts: Sentences of dating-site self-summaries}
self_belief/unlabelled_surveys: {use: teaching, texts: Sentences of survey answers and of r/offmychest}
humility/published:
  use: testing
  texts: Reddit posts on religion
  labelled_by: Guo et al.'s two annotators
  source: humility
  # Our figures come from this copy. It has the same 350 posts, with users' names masked.
  copy_sha256: c8816cf0f85dcbf62e0c1ea689c25379adf10c2c7fd9bbe16a0eb8a07a7c3e0b
humility/religion: {use: training, texts: Reddit posts from other threads of Guo et al.'s data}
humility/eastern: {use: training, texts: "Comments from r/Buddhism, r/hinduism and r/taoism"}
humility/forums: {use: training, texts: Debates on religion and politics}
humility/general: {use: training, texts: "Reddit comments on politics, COVID and other topics"}
humility/everyday: {use: training, texts: A random draw of Reddit comments}
humility/debate:
  use: training
  texts: Comments from r/ChangeMyView
  labelled_by: A language model, but the column moderated_ad_hominem is the moderators' own
humility/unlabelled: {use: teaching, texts: Debates and Reddit comments}
