### The static site, which has no server. `static-KEY` takes the place of `KEY` there.

static-colophon = A komadai (駒台) is the stand that holds captured pieces. No accounts and no tracking: everything runs and is kept in this browser. Only playing by link needs a Komadai server, which this site does not have.
static-unreachable-retry = Part of the site has not loaded. Check the connection, and try again.
static-unreachable-waiting = Part of the site has not loaded. Trying again…
static-waiting-headline = Waiting for a connection…
static-waiting-detail = Part of the site has not loaded yet. Your game is safe, and will go on by itself.
static-no-connection = part of the site has not loaded
static-no-answer = Part of the site has not loaded yet.
static-puzzle-wait = Part of the site has not loaded yet.
static-review-waiting = Part of the site has not loaded yet. The review will go on by itself.
