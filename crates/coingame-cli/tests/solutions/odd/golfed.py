# Right: it is one expression. Options: --moves 1..3
exec("print('BA'[int(inp"+"ut())%4>0])")
