### Installing the page, and keeping it up to date.

## Notices at the foot of the window.

site_update_ready = A new version is ready.
site_reload = Reload
site_not_now = Not now
site_own_storage = Did you save rules or practise in your browser? This app may not have them.
site_bring_over = Bring them over

## The view On your phone.

install_how =
    Choose Add to Home Screen or Install in your browser’s menu. Then open it once from the home screen while you are
    online. After that it works without a network.
install_needs_host =
    This copy is a file, which can’t be installed. Open the page from a website to put it on your home screen.
install_why =
    Safari deletes what a site has saved if you use the browser for seven days without visiting the site. Installing
    the page avoids that, but on an iPhone it starts empty, because it doesn’t share Safari’s storage.
install_carry = Carry your rules and history over
install_carry_how =
    Save both files here. Then come to this view in the installed page, or on another device, and open them. They also
    make a backup. Your place in the course isn’t carried over.
install_rules = Your rules
install_rules_opened = These are now your rules.
install_history = Your practice history
