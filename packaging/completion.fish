# Commands and options come from the program's own help, so they cannot fall behind.
for command in (oldhaunt --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')
    complete -c oldhaunt -n __fish_use_subcommand -a $command
    for option in (oldhaunt $command --help | sed -n 's/^  \(-., \)\{0,1\}--\([a-z-]*\).*/\2/p')
        complete -c oldhaunt -n "__fish_seen_subcommand_from $command" -l $option
    end
end
complete -c oldhaunt -a 'demo:keeper demo:dreamfactory demo:quantic'
