version: 1
built_in_stories: yes
