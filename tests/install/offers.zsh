# offers.zsh FOLDER LINE: prints what zsh offers at the end of the line, with the completions in the folder.
# It completes only at a terminal, so a second zsh is given one.
zmodload zsh/zpty
export FOLDER=$1 OFFERS=$(mktemp)
export SETUP='
  fpath=("$FOLDER" $fpath)
  autoload compinit && compinit -u -D
  compadd() {
    local -a matches
    if [[ ${@[1,(i)(-|--)]} != *-[ADO]\ * ]]; then
      builtin compadd -O matches "$@"
      print -rl -- $matches >>$OFFERS
    fi
    builtin compadd "$@"
  }
  complete-and-leave() { zle complete-word; BUFFER=exit; zle accept-line }
  zle -N complete-and-leave
  bindkey "^I" complete-and-leave
  PS1=ready:'
zpty shell zsh -f -i
zpty -w shell 'eval $SETUP'
zpty -r shell seen '*ready:*'
zpty -w -n shell "$2"$'\t'
zpty -r shell >/dev/null
grep . $OFFERS
rm $OFFERS
