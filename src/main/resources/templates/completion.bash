# Completion of the wordle command for bash.
_wordle_offer() {
  local choice
  for choice in "$@"; do
    [[ $choice == "$current"* ]] && COMPREPLY+=("$choice")
  done
}
_wordle_files() {
  compopt -o default 2>/dev/null
}
_wordle() {
  local current=${COMP_WORDS[COMP_CWORD]} word
  COMPREPLY=()
  case ${COMP_WORDS[COMP_CWORD - 1]} in
@VALUES@
  esac
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in
@COMMANDS@
    esac
  done
  _wordle_offer @FIRST@
}
complete -F _wordle wordle
