problem_format_version: 2023-07-draft
type: multi-pass
name: Assistant and Magician
uuid: @uuid@
limits:
  validation_passes: 2
