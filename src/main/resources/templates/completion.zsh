#compdef wordle
_wordle_offer() {
  compadd -- "$@"
}
_wordle_files() {
  _files
}
_wordle() {
  local word
  case ${words[CURRENT - 1]} in
@VALUES@
  esac
  for word in "${(@)words[2,CURRENT - 1]}"; do
    case $word in
@COMMANDS@
    esac
  done
  _wordle_offer @FIRST@
}
_wordle "$@"
