# What the site decides. The password is a stand-in.
line: press-3
storePassword: change-me
