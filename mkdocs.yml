site_name: refcca
site_description: A readable, checked reference for five papers on formal concepts and cognition.
exclude_docs: |
  /extension.py
  __pycache__/

theme:
  name: material
  font: false
  features: [content.code.copy, navigation.sections, navigation.footer]

extra_css: [assets/style.css]

nav:
  - Quick start: index.md
  - Papers:
      - Multi-level FCA: papers/multilevel.md
      - Linguistic reduction: papers/linguistic.md
      - Compatible concepts: papers/tolerance.md
      - MSA-CCL: papers/ccl.md
      - Cognitive maps: papers/fcm.md
      - glossary.md
      - errata.md
      - evidence.md
  - Guide:
      - commands.md
      - files.md
      - fca.md
      - toolbox.md
      - classifiers.md
      - limits.md
      - performance.md
  - Conformance kit:
      - testing.md
      - operations.md
      - protocol.md
      - peers.md
  - Project:
      - citing.md
      - contributing.md
  - API:
      - api/fca.md
      - api/multilevel.md
      - api/linguistic.md
      - api/tolerance.md
      - api/ccl.md
      - api/fcm.md
      - api/fast.md
      - api/classifiers.md
      - api/io.md
      - api/draw.md
      - api/testing.md
      - api/claims.md
      - api/laws.md
      - api/examples.md

validation:
  anchors: warn
  omitted_files: warn

plugins:
  - search:
      # Brackets and punctuation too, or a Chinese term in brackets cannot be found.
      separator: '[\s\-,:;()\[\]"]+|\.(?!\d)'
  - markdown-exec
  - mkdocstrings:
      handlers:
        python:
          options:
            show_root_heading: true
            show_source: false
            separate_signature: true
            show_signature_annotations: true
            members_order: source
            merge_init_into_class: true
            docstring_section_style: list
            extensions: [docs/extension.py:TupleFields]

markdown_extensions:
  - admonition
  - attr_list
  - tables
  - toc: { permalink: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - pymdownx.snippets: { check_paths: true }
  - pymdownx.arithmatex: { generic: true }
  - docs.extension
