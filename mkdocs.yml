site_name: tuzet
site_description: Post-editing of machine translation into Kazakh and Uzbek, with every edit explained
strict: true
use_directory_urls: false
hooks: [docs/hooks.py] # makes the paths below those of the repository

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: readthedocs
  highlightjs: false # it would be fetched from another host
  navigation_depth: 2
extra_css: [docs/site.css]

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            show_bases: false
            show_labels: false
            separate_signature: true
            merge_init_into_class: true
            members_order: source
            filters: ["!^_"]
            docstring_options: { warnings: false }

markdown_extensions:
  - pymdownx.highlight: { noclasses: true }
  - pymdownx.superfences
  - toc:
      permalink: true
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } } # as GitHub's anchors

not_in_nav: |
  /data_cards/
  /src/
  /demo/
  /examples/
  /infer/
  /train/

nav:
  - Home: README.md
  - docs/tutorial.md
  - For a translator:
      - docs/guides/edit.md
      - docs/guides/review.md
      - docs/guides/learn.md
      - docs/guides/glossary.md
      - docs/guides/style.md
      - docs/guides/meaning.md
      - docs/guides/language-models.md
      - docs/guides/translate.md
      - docs/guides/second-opinions.md
      - docs/guides/omegat.md
  - For a localisation engineer:
      - docs/guides/app-strings.md
      - docs/guides/repositories.md
      - docs/guides/server.md
      - docs/guides/weblate.md
      - docs/guides/demo.md
  - For a practitioner who trains:
      - docs/guides/data.md
      - docs/guides/train-an-editor.md
      - docs/guides/recipes.md
      - docs/guides/fine-tuning.md
      - docs/guides/teach-a-small-model.md
      - docs/guides/evaluate.md
      - docs/guides/train-an-estimator.md
      - docs/guides/publish.md
  - Reference:
      - docs/reference/terms.md
      - docs/reference/commands.md
      - docs/reference/python.md
      - docs/reference/http.md
      - docs/reference/output.md
      - docs/reference/formats.md
      - docs/reference/tables.md
      - docs/reference/repositories.md
      - docs/reference/rules.md
      - docs/reference/checks.md
      - docs/reference/placeholders.md
      - docs/reference/dictionaries.md
      - docs/reference/morphology.md
      - docs/reference/sources-and-scripts.md
      - docs/reference/memory.md
      - docs/reference/gate.md
      - docs/reference/prompts.md
      - docs/reference/estimator.md
      - docs/reference/models.md
      - docs/reference/recipes.md
      - docs/reference/metrics.md
      - data_cards/README.md
      - CHANGELOG.md
  - Measurements:
      - docs/measurements/shipped.md
      - docs/measurements/learning.md
      - docs/measurements/language-models.md
      - docs/measurements/fine-tuning.md
      - docs/measurements/meaning.md
      - docs/measurements/speed.md
      - docs/measurements/server.md
      - docs/measurements/metrics.md
      - docs/measurements/papers.md
  - Contributing:
      - CONTRIBUTING.md
      - docs/reference/architecture.md
      - docs/guides/add-a-language.md
      - docs/reference/packs.md
