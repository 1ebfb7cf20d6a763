# Commands and options come from the program's own help, so they cannot fall behind.
_oldhaunt() {
    local word=${COMP_WORDS[COMP_CWORD]} command=${COMP_WORDS[1]} choices=
    local commands
    commands=$("$1" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    grep -qxF -- "$command" <<<"$commands" || command=play
    if [[ $word == -* ]]; then
        choices=$("$1" "$command" --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')
    elif [ "$COMP_CWORD" = 1 ]; then
        choices=$commands
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _oldhaunt oldhaunt
