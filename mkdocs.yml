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
hooks: [docs/generate.py]
exclude_docs: |
  *.py
  __pycache__
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          options:
            docstring_section_style: list
            heading_level: 3
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: false
            show_root_heading: true
            show_source: false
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
      - self-belief-content.md
      - humility.md
      - theoretical.md
      - transformers.md
      - language-models.md
  - Evidence:
      - benchmark.md
      - data.md
      - results.md
      - speed.md
      - audit.md
      - replication.md
      - limits.md
  - Research and teaching:
      - studies.md
      - study-guide.md
      - teaching.md
      - playground.md
  - Reference:
      - reference/commands.md
      - reference/api.md
  - changes.md
  - architecture.md
