
# After `config delete FILE`, offer the config keys of FILE; elsewhere, the commands and options above.
_complete_setpoint_documents() {
  _complete_setpoint "$@"
}
complete -F _complete_setpoint_documents -o default setpoint
