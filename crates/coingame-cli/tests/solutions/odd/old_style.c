// Right: it has no types and no headers. Options: --moves 1..3
n;main(){scanf("%d",&n);puts(n%4?"A":"B");}
