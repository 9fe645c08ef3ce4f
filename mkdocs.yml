site_name: lingrules
site_description: Explainable measures of self beliefs and intellectual humility
theme:
  name: readthedocs
  highlightjs: false
use_directory_urls: false
validation:
  anchors: warn
  omitted_files: warn
  unrecognized_links: warn
nav:
  - index.md
  - Using it:
      - labels.md
      - cli.md
      - spacy.md
      - python.md
      - files.md
      - large-corpora.md
      - explanations.md
      - own-construct.md
      - build-a-measure.md
  - Models:
      - models.md
      - writing-rules.md
      - phrases.md
      - self-belief-rules.md
      - humility.md
      - theoretical.md
      - transformers.md
      - language-models.md
  - Evidence:
      - benchmark.md
      - results.md
      - speed.md
      - replication.md
      - limits.md
  - Research and teaching:
      - studies.md
      - study-guide.md
      - teaching.md
  - architecture.md
