# shellcheck shell=sh
# Keeps the clone's app, in target/app, up to date. Sourced after app.sh, with $root set to the clone.

app=${root:?}/target/app

# Folders count too, since removing a file changes only its folder. One find is quicker than a loop in the shell.
is_built() {
  [ -f "$app/built" ] && [ -f "$app/wordle.jar" ] &&
    [ -z "$(find "$root/pom.xml" "$root/wordlists" "$root/src/main" -newer "$app/built")" ]
}

require_maven() {
  command -v mvn >/dev/null || die 'Maven is not installed; install it (the package is called maven), version 3.8 or newer'
}

# A symbolic link is made in one step, and names the process that holds the lock.
take_build_lock() {
  mkdir -p "$app" 2>/dev/null
  [ -w "$app" ] || die 'cannot build, because the target folder cannot be written'
  said=
  until ln -s "$$" "$app/lock" 2>/dev/null; do
    holder=$(readlink "$app/lock") || holder=
    if [ -z "$holder" ]; then
      ln -s "$$" "$app/lock" 2>/dev/null && break
      [ -L "$app/lock" ] || die 'cannot build, because the target folder takes no symbolic link'
    elif kill -0 "$holder" 2>/dev/null; then
      [ -n "$said" ] || echo 'Waiting for another launch to finish building...' >&2
      said=yes
      sleep 1
    elif [ "$(readlink "$app/lock")" = "$holder" ]; then
      rm -f "$app/lock"
    fi
  done
  trap 'rm -f "$app/lock"' EXIT
  trap 'exit 130' INT
  trap 'exit 143' TERM
  trap 'exit 129' HUP
}

compile() {
  require_maven
  echo 'Building Terminal Wordle; this happens only when the sources have changed...' >&2
  : >"$app/building"
  rm -rf "$root/target/jar"
  if ! (cd "$root" && mvn -B -q -Dstyle.color=never -Dmaven.test.skip=true -Doutput.folder=target/jar package) </dev/null >"$app/build.log" 2>&1; then
    cat "$app/build.log" >&2
    die "the build failed; Maven's output is above (it needs a full JDK, and the network the first time)"
  fi
  rm -f "$app/tuned"
  # Moved, not copied, so that a game already running keeps the old jar.
  mv -f "$root/target/jar/wordle.jar" "$app/wordle.jar"
  mv -f "$app/building" "$app/built"
}

build_if_needed() {
  find_java "$app"
  is_built && is_tuned "$app" && return
  require_java_17
  take_build_lock
  is_built || compile
  is_tuned "$app" || tune "$app"
  rm -f "$app/lock"
  trap - EXIT INT TERM HUP
}

# assemble FOLDER: the files of an app that stands alone, with the licences.
assemble() {
  mkdir -p "$1/licences"
  cp "$app/wordle.jar" "$1/wordle.jar.new"
  mv -f "$1/wordle.jar.new" "$1/wordle.jar"
  cp "$root/scripts/lib/app.sh" "$1/"
  cp "$root"/wordlists/licences/* "$root"/src/main/resources/licences/* "$1/licences/"
}

generate() {
  "${java:?}" -cp "$app/wordle.jar" terminalwordle.cli.Generate "$1"
}
