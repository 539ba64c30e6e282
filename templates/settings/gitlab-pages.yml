# GitLab Pages serves what a job named "pages" leaves in public/.
pages:
  image: busybox
  script:
    - mkdir /tmp/site
    - cp -R ./* /tmp/site/
    - mv /tmp/site public
  artifacts:
    paths: [public]
