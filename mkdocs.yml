site_name: Kvadrater
site_description: Play a puzzle, read the Python that runs it, change it, and play the result.
site_url: !ENV [SITE_URL, ""]
docs_dir: site
site_dir: build/site
use_directory_urls: false
strict: true
watch: [py]
hooks: [site/theme/hooks/hooks.py]
exclude_docs: |
  /exercises/
  /assets/*.css
  /assets/lessons/
  /theme/
  /assets/screenshot.png
validation:
  links: { anchors: warn }

theme:
  name: material
  custom_dir: site/theme
  font: false # the theme would fetch fonts from another host
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features: [navigation.sections, navigation.footer, toc.integrate]
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Switch to dark colours }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Switch to light colours }

extra:
  polyfills: [assets/javascripts/iframe-worker.js]
  download: Download for offline use
  licences: Licences
  search: Search

markdown_extensions:
  - admonition
  - attr_list
  - md_in_html
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

nav:
  - Home: index.md
  - Lessons: &lessons
      - lessons/first-steps.md
      - lessons/next-steps.md
      - lessons/angles.md
      - lessons/magic.md
      - lessons/own-game.md
      - lessons/moving-game.md
      - lessons/chance.md
      - lessons/fewest-swaps.md
      - tasks.md
      - practice.md
  - Play: &play [play/angles.md, play/magic.md, play/tiles.md, play/challenge.md, playground.md, reference.md]
  - For teachers: &teachers [teachers/index.md, teachers/homework.md, teachers/exercise.md, teachers/class.md, teachers/worksheets.md]
  - About:
      - licences.md
      - Manual:
          - manual/index.md
          - manual/glossary.md
          - manual/authors.md
          - manual/programs.md
          - manual/extending.md
          - manual/tasks.md
          - manual/marking.md
          - manual/publishing.md
          - manual/offline.md
          - manual/runtime.md
          - manual/formats.md
          - manual/sharing.md
          - manual/limits.md
          - manual/testing.md

plugins:
  - search
  - offline
  - kvadrater: { storage: kvadrater, offline: true, libraries: [numpy, matplotlib, sympy], trials: false } # our tests run the trials
  - i18n:
      docs_structure: folder
      fallback_to_default: false
      reconfigure_search: false
      languages:
        - { locale: en, name: English, default: true }
        - locale: nb
          name: Norsk
          site_description: Spill, les Python-koden som styrer spillet, endre den og spill igjen.
          theme:
            palette:
              - toggle: { name: Bytt til mørke farger }
              - toggle: { name: Bytt til lyse farger }
          extra:
            download: Last ned til bruk uten nett
            licences: Lisenser
            search: Søk
          nav:
            - Forside: index.md
            - Leksjoner: *lessons
            - Spill: *play
            - For lærere: *teachers
            - Om: [licences.md]
