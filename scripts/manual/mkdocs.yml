# Zensical's settings. scripts/docs copies this file to build/manual, beside the pages.
site_name: Retinue

theme:
  font: false  # The theme would load its fonts from Google.
  features: [content.code.copy, navigation.footer, search.highlight]
  palette:
    - {media: "(prefers-color-scheme: light)", scheme: default}
    - {media: "(prefers-color-scheme: dark)", scheme: slate}

markdown_extensions:
  - tables
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      # The anchors that GitHub makes, so that one link works in both.
      slugify: !!python/object/apply:pymdownx.slugs.slugify {kwds: {case: lower}}

validation:
  invalid_links: true
  invalid_link_anchors: true

nav:
  - Start here: index.md
  - Tutorial: tutorial.md
  - Guides:
      - Write agents:
          - agents.md
          - batch-jobs.md
          - retries.md
          - supervision.md
          - schedules.md
          - long-lived.md
          - context.md
          - testing.md
      - Use models:
          - llm.md
          - openai-agents.md
          - langchain.md
          - models.md
          - team-assistant.md
          - integrations.md
      - Work with people:
          - conversations.md
          - approvals.md
          - questions.md
          - delivery.md
          - channels.md
          - platforms.md
          - writing-a-channel.md
      - Connect an application:
          - web-apps.md
          - gateway.md
          - webhooks.md
      - Run in production:
          - deployment.md
          - operations.md
          - console.md
          - finding.md
          - store.md
          - upgrading.md
  - Concepts:
      - concepts.md
      - values.md
      - guarantees.md
      - architecture.md
  - Reference:
      - glossary.md
      - reference.md
      - command-line.md
      - codes.md
      - performance.md
