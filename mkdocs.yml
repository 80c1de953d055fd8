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
      - errata.md
      - evidence.md
      - citing.md
  - Guide:
      - fca.md
      - toolbox.md
      - classifiers.md
      - files.md
      - limits.md
      - performance.md
      - contributing.md
  - Conformance kit:
      - testing.md
      - operations.md
      - protocol.md
      - peers.md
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
      - api/testing.md
      - api/claims.md

validation:
  anchors: warn

plugins:
  - search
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
