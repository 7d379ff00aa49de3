#!/bin/sh
# Makes sure that the browser tests have a Chromium: the one on PATH, Debian's, or Playwright's.
set -eu
if command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
    exit 0
fi
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium
else
    "$1" install chromium
fi
