#compdef oldhaunt
# Commands and options come from the program's own help, so they cannot fall behind.
local -a commands
commands=(${(f)"$($words[1] --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) .*/\1/p')"})
local command=${commands[(r)$words[2]]:-play}
if [[ $PREFIX == -* ]]; then
    compadd -- ${(f)"$($words[1] $command --help | sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p')"}
else
    ((CURRENT == 2)) && compadd -- $commands
    compadd -- demo:keeper demo:dreamfactory demo:quantic
    _files
fi
