
# After `config delete FILE`, offer the config keys of FILE; elsewhere, the commands and options above.
_complete_setpoint_documents() {
  local current=${COMP_WORDS[COMP_CWORD]} file= given=" " awaits_value= word key i
  if [[ ${COMP_WORDS[1]} == config && ${COMP_WORDS[2]} == delete && $current != -* ]]; then
    for ((i = 3; i < COMP_CWORD; i++)); do
      word=${COMP_WORDS[i]}
      case $word in
        # Bash makes three words of --write=FILE.
        = | --*=*) ;;
        --write | --exclude | --max-*) awaits_value=yes ;;
        -?*) ;;
        *)
          if [[ -n $awaits_value ]]; then
            awaits_value=
          elif [[ -z $file ]]; then
            file=$word
          else
            given="$given$word "
          fi
          ;;
      esac
    done
  fi
  if [[ -z $file || -n $awaits_value ]]; then
    _complete_setpoint "$@"
    return
  fi
  file=$(_setpoint_unquote "$file")
  COMPREPLY=()
  compopt +o default 2>/dev/null
  [[ -f $file ]] || return 0
  while IFS= read -r key; do
    if [[ $key == "$current"* && $given != *" $key "* ]]; then
      COMPREPLY+=("$key")
    fi
  done < <("$(_setpoint_unquote "${COMP_WORDS[0]}")" config list -- "$file" 2>/dev/null)
}

# Prints a word as the shell would pass it on, without running anything that it holds.
_setpoint_unquote() {
  case $1 in
    \"*\" | \'*\') printf '%s' "${1:1:${#1}-2}" ;;
    \~/*) printf '%s' "$HOME/$(_setpoint_unquote "${1:2}")" ;;
    *) printf '%s' "${1//\\/}" ;;
  esac
}
complete -F _complete_setpoint_documents -o default setpoint
