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
  - Guide:
      - Concepts and lattices: fca.md
      - Files and pictures: files.md
      - Test your implementation: testing.md
      - Claims and evidence: evidence.md
      - Performance: performance.md
  - Papers:
      - Multi-level FCA: papers/multilevel.md
      - Errata: errata.md
  - API:
      - api/fca.md
      - api/multilevel.md
      - api/fast.md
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
