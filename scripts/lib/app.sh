# shellcheck shell=sh
# Runs and tunes an "app": a folder that holds wordle.jar. Sourced by the launchers and the other scripts.
# The way to the first frame starts no process but Java.

# The archive is only valid for the heap size that it was made with.
HEAP=2g
# Classes that a launch loads and the training does not: for two threads that load classes at once.
UNTRAINED='java/util/concurrent/ThreadLocalRandom
jdk/internal/util/random/RandomSupport'

die() {
  printf 'wordle: %s\n' "$1" >&2
  exit "${2:-1}"
}

printable() {
  printf %s "$1" | tr '\000-\037\177' '?'
}

# find_java APP: sets $java to the app's own runtime, JAVA_HOME's, or the first on the PATH.
find_java() {
  for java in "$1/runtime/bin/java" "${JAVA_HOME:-/nonexistent}/bin/java"; do
    [ -x "$java" ] && return
  done
  folders=$PATH:
  while [ -n "$folders" ]; do
    java=${folders%%:*}/java
    folders=${folders#*:}
    [ -f "$java" ] && [ -x "$java" ] && return
  done
  die 'Java is not installed; install a JDK, version 17 or newer'
}

require_java_17() {
  version=$("$java" -version 2>&1 | sed -n 's/.* version "\(1\.\)\{0,1\}\([0-9][0-9]*\).*/\2/p' | head -n 1)
  [ -n "$version" ] || die 'Java does not run; install a JDK, version 17 or newer'
  [ "$version" -ge 17 ] || die "Java $version is too old; install a JDK, version 17 or newer"
}

# is_tuned APP: whether it was tuned for this very Java, which is then known to be new enough.
is_tuned() {
  # shellcheck disable=SC3013 # -ef and -nt are in POSIX since 2024, and in every sh long before.
  [ "$java" -ef "$1/java" ] && [ "$1/tuned" -nt "$java" ]
}

# tune APP: unpacks JLine's native library and makes a class-data archive. Without them a launch is only slower.
tune() (
  work=$1/tuning.$$
  mkdir "$work" || exit 0
  trap 'rm -rf "$work"' EXIT
  rm -f "$1/wordle.jsa" "$1/java" "$1/no-manifest"
  require_java_17
  # Reading the manifest slows the first frame, and only Java 22 and later need it, to allow native calls.
  [ "$version" -ge 22 ] || : >"$1/no-manifest"
  train() {
    "$java" --enable-native-access=ALL-UNNAMED -Djline.tmpdir="$work" -cp "$app_folder/wordle.jar" "$@"
  }
  app_folder=$1
  {
    train terminalwordle.cli.ArchiveTraining library "$work" && mv -f "$work"/libjlinenative.* "$1/" &&
      train -Xshare:off -XX:DumpLoadedClassList="$work/classes" -Dlibrary.jline.path="$1" \
        terminalwordle.cli.ArchiveTraining games "$work" &&
      printf '%s\n' "$UNTRAINED" >>"$work/classes" &&
      "$java" -Xshare:dump -Xmx"$HEAP" -XX:SharedClassListFile="$work/classes" \
        -XX:SharedArchiveFile="$work/wordle.jsa" -cp "$1/wordle.jar" && mv -f "$work/wordle.jsa" "$1/"
  } </dev/null >"$1/tuning.log" 2>&1 || true
  # Resolved, so that pointing the same command at another Java is noticed.
  ln -s "$(readlink -f "$java" 2>/dev/null || printf %s "$java")" "$1/java"
  : >"$1/tuned"
)

# run_app APP [ARGUMENT...]
run_app() {
  app_folder=$1
  shift
  # Java decodes arguments and file names by the locale, and plain C would lose every accent.
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in
    '' | C | POSIX) export LC_ALL=C.UTF-8 ;;
  esac
  # Were standard input closed, the first file that Java opens would take its place.
  { true 3<&0; } 2>/dev/null || exec </dev/null
  input=pipe output=pipe
  [ ! -t 0 ] || input=terminal
  [ ! -t 1 ] || output=terminal
  # A game starts sooner and stays smaller with only the quick compiler, called in late. Only a proof repays the best one.
  compiler=1 patience=4
  for argument in "$@"; do
    case $argument in
      solve | review | stats | drill) patience=1 ;;
      --exact) compiler=4 ;;
    esac
  done
  if [ -f "$app_folder/no-manifest" ] && is_tuned "$app_folder"; then
    set -- -cp "$app_folder/wordle.jar" terminalwordle.cli.Main "$@"
  else
    set -- -jar "$app_folder/wordle.jar" "$@"
  fi
  exec "$java" -XX:TieredStopAtLevel=$compiler -XX:CompileThresholdScaling=$patience -Xms16m -Xmx"$HEAP" \
    -Xlog:disable -XX:-UsePerfData -Xshare:auto -XX:SharedArchiveFile="$app_folder/wordle.jsa" \
    -Dwordle.input=$input -Dwordle.output=$output -Dlibrary.jline.path="$app_folder" "$@"
}
